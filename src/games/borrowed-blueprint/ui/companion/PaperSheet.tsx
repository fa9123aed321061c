import type { CSSProperties } from 'react';
import { at, inWords, range, replaced, sum } from '#base';
import { Button, classes } from '#ui';
import { teamName } from '../../rules/teams.ts';
import { useSetting } from '../board/InSetting.tsx';
import { pieceName } from '../board/labels.ts';
import { PiecePicker } from '../board/PiecePicker.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { TeamName } from '../teams/TeamName.tsx';
import styles from './Companion.module.css';
import { blankColumn, type PaperGame, pointsOf, toggled } from './paper-game.ts';

const STICKERS = { right: 'hit', ineligible: 'ineligible' } as const;

interface Props {
  readonly sheet: PaperGame['sheet'];
  readonly round: number;
  readonly rounds: number;
  onChange(sheet: PaperGame['sheet']): void;
  onRemoveTeam(): void;
}

/** Each team's letters for one round, and every team's points for all of them. */
export function PaperSheet({ sheet, round, rounds, onChange, onRemoveTeam }: Props) {
  const { names } = useSetting();
  return (
    <>
      {[...sheet.entries()].map(([team, column]) => {
        const entry = at(column, round);
        return (
          <section key={team} className={classes(parts.scrap, styles.entry)} aria-label={inWords(teamName(team))}>
            <h3>
              <TeamName team={team} /> {say('points', { points: pointsOf(entry) })}
            </h3>
            {(['right', 'ineligible'] as const).map((row) => (
              <div key={row}>
                <p className={parts.soft}>{say(`companion.row.${row}`)}</p>
                <PiecePicker
                  label={say(`companion.row.${row}`)}
                  look={(piece) => (entry[row].includes(piece) ? { sticker: STICKERS[row] } : { isTraced: true })}
                  button={(piece) => ({
                    'aria-label': inWords(pieceName(piece, names)),
                    'aria-pressed': entry[row].includes(piece),
                    onClick() {
                      const changed = { ...entry, [row]: toggled(entry[row], piece) };
                      onChange(replaced(sheet, team, replaced(column, round, changed)));
                    },
                  })}
                />
              </div>
            ))}
          </section>
        );
      })}
      <div className={parts.row}>
        <Button icon="plus" onClick={() => onChange([...sheet, blankColumn(at(sheet, 0).length)])}>
          {say('companion.addTeam')}
        </Button>
        <Button icon="minus" data-meaning={sheet.length} disabled={sheet.length === 1} onClick={onRemoveTeam}>
          {say('companion.removeTeam')}
        </Button>
      </div>
      <table className={classes(parts.scrap, styles.totals)} style={{ '--rounds': rounds } as CSSProperties}>
        <caption>{say('companion.sheet')}</caption>
        <thead>
          <tr>
            <th scope="col">{say('team')}</th>
            {range(rounds).map((each) => (
              <th key={each} scope="col" aria-label={say('round', { round: each + 1 })}>
                {each + 1}
              </th>
            ))}
            <th scope="col">{say('finale.columns.total')}</th>
          </tr>
        </thead>
        <tbody>
          {[...sheet.entries()].map(([team, column]) => (
            <tr key={team}>
              <th scope="row">{inWords(teamName(team))}</th>
              {range(rounds).map((each) => (
                <td key={each}>{pointsOf(at(column, each))}</td>
              ))}
              <td>
                <b>{sum(column.slice(0, rounds).map(pointsOf))}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
