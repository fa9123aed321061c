import { useEffect } from 'react';
import { inWords } from '#base';
import { classes, type Daily } from '#ui';
import { scoreOf } from '../../client/index.ts';
import { type SavedDaily, savedDailies } from '../../device/index.ts';
import { Note, notifyFailure, Panel } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import styles from './Challenge.module.css';
import type { Dare } from './dares.ts';
import { linesToShare } from './lines.ts';
import { say } from './messages/index.ts';
import { findPar } from './par.ts';
import { Share } from './Share.tsx';

interface Props {
  /** The game's. */
  readonly title: string;
  readonly daily: Daily;
  readonly result: SavedDaily;
  readonly streak: number;
  readonly dare?: Dare;
}

const standing = (lead: number) => (lead === 0 ? 'level' : lead > 0 ? 'ahead' : 'behind');

/** The score beside the best bot's, line by line, and the ways to pass it on. */
export function Result({ title, daily, result, streak, dare }: Props) {
  const shell = useShell();
  const { points, par, isLate } = result;
  const score = scoreOf(points);
  useEffect(() => {
    if (result.par) return;
    findPar(shell, daily, result)
      .then((found) => savedDailies.change(result, (kept) => (kept.par ? undefined : { ...kept, par: found })))
      .catch(notifyFailure);
  }, [shell, daily, result]);

  const lead = par && score - scoreOf(par);
  const verdict = lead === undefined ? say('result.waiting') : say(`verdict.${standing(lead)}`, { by: Math.abs(lead) });
  return (
    <>
      <Panel title={verdict} className={classes(styles.result, lead !== undefined && lead > 0 && styles.won)}>
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">{say('result.you')}</th>
              <th scope="col">{say('result.bot')}</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries(daily.lines).map(([line, label]) => (
              <tr key={line}>
                <th scope="row">{inWords(label)}</th>
                <td>{say('result.points', { points: points[line] ?? 0 })}</td>
                <td>{par ? say('result.points', { points: par[line] ?? 0 }) : '…'}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{say('result.score')}</th>
              <td>{score}</td>
              <td>{par ? scoreOf(par) : '…'}</td>
            </tr>
          </tfoot>
        </table>
        {dare && (
          <p className={styles.dare}>
            {say(dare.name ? 'dare.namedResult' : 'dare.unnamedResult', {
              name: dare.name,
              score: dare.score,
              standing: standing(score - dare.score),
            })}
          </p>
        )}
        <Note>{isLate ? say('result.late') : say('result.streak', { days: streak })}</Note>
      </Panel>
      <Share challenge={result} score={score} lines={linesToShare(title, result, streak)} />
    </>
  );
}
