import { type CSSProperties, useEffect } from 'react';
import { allOf, at, highest, inWords, range } from '#base';
import { classes, type FinaleProps, Icon, playCue, type ScreenProps, useBeats } from '#ui';
import { settingOf } from '../../language/setting.ts';
import { teamName } from '../../rules/teams.ts';
import { totalAfter, type View } from '../../rules/view.ts';
import { MarkedBoard } from '../board/Boards.tsx';
import { InSetting } from '../board/InSetting.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { TeamName } from '../teams/TeamName.tsx';
import styles from './Finale.module.css';

/** With more teams than this, or rounds missing, strips of paper stand for their grids. */
const MOST_TEAMS_PICTURED = 2;

/** The screen opens, a round is counted at each beat, and the last one is made to wait. */
function beatsOf(rounds: number): number[] {
  return [1, ...range(rounds - 1).map((round) => (round === rounds - 2 ? 1.2 : 0.6)), 0.8];
}

export function Finale({ view, names, onDone }: FinaleProps<View>) {
  const { rounds } = view.options;
  const beat = useBeats(beatsOf(rounds), onDone);
  useEffect(() => {
    if (beat > 0 && beat <= rounds) playCue('place');
  }, [beat, rounds]);
  const isWon = beat > rounds;
  return <Standings view={view} names={names} title={say('finale.title')} rounds={beat} isWon={isWon} />;
}

/** A game that was ended early has no winner, but every round that was checked counts. */
export function Unfinished({ view, names }: ScreenProps<View>) {
  const checked = view.checks.length;
  const title = say('finale.after', { checked, rounds: view.options.rounds });
  return <Standings view={view} names={names} title={title} rounds={checked} isWon={false} />;
}

interface StandingsProps extends ScreenProps<View> {
  readonly title: string;
  /** How many are counted so far. */
  readonly rounds: number;
  readonly isWon: boolean;
}

function Standings({ view: { teams, checks, options }, names, title, rounds, isWon }: StandingsProps) {
  const counted = checks.slice(0, rounds);
  const totalOf = (team: number) => totalAfter(counted, team);
  const standing = [...teams.keys()].sort((one, other) => totalOf(other) - totalOf(one));
  const leaders = highest(standing, totalOf);
  const winners = isWon && leaders.length < teams.length ? leaders : [];
  const best = Math.max(...teams.map((_, team) => totalAfter(checks, team)));
  const isPictured = teams.length <= MOST_TEAMS_PICTURED && checks.length === options.rounds;

  return (
    <div className={classes(styles.finale, isPictured ? styles.pictured : styles.ranked)}>
      <h2>{title}</h2>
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
            aria-label={inWords(teamName(team))}
          >
            <header>
              <h3>
                <TeamName team={team} />
              </h3>
              <p className={parts.line}>
                <bdi>{inWords(allOf(members.map((seat) => at(names, seat))))}</bdi>
              </p>
            </header>
            <ol className={styles.rounds}>
              {[...counted.entries()].map(([round, check]) => {
                const { marks, points } = at(check.markings, team);
                return (
                  <li key={round} style={{ '--points': points } as CSSProperties}>
                    {isPictured && (
                      <InSetting {...settingOf(options)}>
                        <MarkedBoard card={check.card} grid={at(check.benches, team).grid} marks={marks} />
                      </InSetting>
                    )}
                    <p>
                      <span className={isPictured ? styles.round : 'visually-hidden'}>
                        {say('round', { round: round + 1 })}{' '}
                      </span>
                      <b>{isPictured ? say('gained', { points }) : points}</b>
                    </p>
                  </li>
                );
              })}
            </ol>
            <p className={styles.total}>
              {winners.includes(team) && (
                <span role="img" aria-label={say('finale.winner')}>
                  <Icon name="crown" />
                </span>
              )}
              <b>{totalOf(team)}</b>
              {teams.length === 1 && checks.length > 0 && (
                <small> {say('finale.outOf', { most: checks.length * options.pieces })}</small>
              )}
            </p>
          </section>
        ))}
      </div>
    </div>
  );
}
