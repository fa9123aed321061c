import { type CSSProperties, useEffect } from 'react';
import { at, highest, range } from '../../../../engine/lists.ts';
import { classes } from '../../../../ui/classes.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import type { FinaleProps } from '../../../../ui/room.ts';
import { playCue } from '../../../../ui/sound.ts';
import { useBeats } from '../../../../ui/useBeats.ts';
import { listOf } from '../../../../ui/words.ts';
import { ROUNDS } from '../../options.ts';
import type { View } from '../../view.ts';
import { MarkedBoard } from '../board/Boards.tsx';
import parts from '../parts.module.css';
import { TeamName } from '../teams/TeamName.tsx';
import { totalAfter } from '../totals.ts';
import { checkWords, teamName, finaleWords as words } from '../wording.ts';
import styles from './Finale.module.css';

/** The screen opens, a round is counted at each beat, and the last one is made to wait. */
const BEATS = [1, 0.6, 0.6, 0.6, 0.6, 1.2, 0.8];
/** With more teams than this, strips of paper stand for their grids. */
const MOST_TEAMS_PICTURED = 2;

export function Finale({ view: { teams, checks }, names, onDone }: FinaleProps<View>) {
  const beat = useBeats(BEATS, onDone);
  const isDone = beat === BEATS.length;
  useEffect(() => {
    if (beat > 0 && beat <= ROUNDS) playCue('place');
  }, [beat]);

  const counted = checks.slice(0, beat);
  const totalOf = (team: number) => totalAfter(counted, team);
  const standing = [...teams.keys()].sort((one, other) => totalOf(other) - totalOf(one));
  const winners = isDone && teams.length > 1 ? highest(standing, totalOf) : [];
  const best = Math.max(...teams.map((_, team) => totalAfter(checks, team)));
  const isPictured = teams.length <= MOST_TEAMS_PICTURED;

  return (
    <div className={classes(styles.finale, isPictured ? styles.pictured : styles.ranked)}>
      <h2>{words.title}</h2>
      <div className={styles.teams} style={{ '--teams': teams.length, '--best': best } as CSSProperties}>
        {[...teams.entries()].map(([team, members]) => (
          <section
            key={team}
            className={classes(
              parts.scrap,
              styles.team,
              teams.length === 1 && styles.alone,
              winners.includes(team) && styles.winner,
            )}
            style={{ '--place': standing.indexOf(team) } as CSSProperties}
            aria-label={teamName(team)}
          >
            <header>
              <h3>
                <TeamName team={team} />
              </h3>
              <p className={parts.line}>{listOf(members.map((seat) => at(names, seat)))}</p>
            </header>
            <ol className={styles.rounds}>
              {range(ROUNDS).map((round) => {
                const check = counted[round];
                if (!check) return null;
                const { marks, points } = at(check.markings, team);
                return (
                  <li key={round} style={{ '--points': points } as CSSProperties}>
                    {isPictured && <MarkedBoard card={check.card} grid={at(check.benches, team).grid} marks={marks} />}
                    <p>
                      <span className={isPictured ? styles.round : 'visually-hidden'}>{words.round(round)} </span>
                      <b>{isPictured ? checkWords.gained(points) : points}</b>
                    </p>
                  </li>
                );
              })}
            </ol>
            <p className={styles.total}>
              {winners.includes(team) && (
                <span role="img" aria-label={words.winner}>
                  <Icon name="crown" />
                </span>
              )}
              <b>{totalOf(team)}</b>
              {teams.length === 1 && <small> {words.outOf}</small>}
            </p>
          </section>
        ))}
      </div>
    </div>
  );
}
