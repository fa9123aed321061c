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

/** With more teams or grids than this, or rounds missing, strips of paper stand for the grids. */
const MOST_PICTURED = { teams: 2, grids: 12 };
/** On a wide screen. */
const TEAMS_A_COLUMN = 10;
const GRIDS_A_ROW = 6;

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
  // Or a poor best would fill the row.
  const best = Math.max(options.pieces, ...teams.map((_, team) => totalAfter(checks, team)));
  const isPictured =
    teams.length <= MOST_PICTURED.teams &&
    teams.length * checks.length <= MOST_PICTURED.grids &&
    checks.length === options.rounds;
  const rows = Math.ceil(teams.length / Math.ceil(teams.length / TEAMS_A_COLUMN));
  const layout = {
    '--teams': teams.length,
    '--rows': rows,
    '--best': best,
    '--rounds': checks.length,
    '--narrow': gridOf(options.rounds, Math.ceil(Math.sqrt(options.rounds))),
    '--wide': gridOf(options.rounds, GRIDS_A_ROW),
    '--wide-rows': Math.ceil(options.rounds / GRIDS_A_ROW),
  };
  function placing(team: number) {
    const place = standing.indexOf(team);
    return { '--place': place, '--row': place % rows, '--column': Math.floor(place / rows) } as CSSProperties;
  }

  return (
    <div
      className={classes(
        styles.finale,
        isPictured ? styles.pictured : styles.ranked,
        rows < teams.length && styles.halved,
      )}
    >
      <h2>{title}</h2>
      <div className={styles.teams} style={layout as CSSProperties}>
        {[...teams.entries()].map(([team, members]) => (
          <section
            key={team}
            className={classes(
              parts.scrap,
              styles.team,
              teams.length === 1 && styles.alone,
              winners.includes(team) && styles.winner,
            )}
            style={placing(team)}
            aria-label={inWords(teamName(team))}
          >
            <header>
              <h3>
                <TeamName team={team} />
              </h3>
              {rows < teams.length ? (
                // Each has a share of the room, or one long name would hide the rest.
                <p className={styles.members}>
                  {members.map((seat) => (
                    <bdi key={seat} className={parts.line}>
                      {at(names, seat)}
                    </bdi>
                  ))}
                </p>
              ) : (
                <p className={parts.line}>
                  <bdi>{inWords(allOf(members.map((seat) => at(names, seat))))}</bdi>
                </p>
              )}
            </header>
            <ol className={styles.rounds}>
              {[...counted.entries()].map(([round, check]) => {
                const { marks, points } = at(check.markings, team);
                return (
                  <li
                    key={round}
                    className={classes(points === 0 && styles.pointless)}
                    style={{ '--points': points } as CSSProperties}
                  >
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

/** Tracks for this many things, in rows that are as even as they can be. */
function gridOf(count: number, mostAcross: number): string {
  const rows = Math.ceil(count / mostAcross);
  return `repeat(${rows}, minmax(0, 1fr)) / repeat(${Math.ceil(count / rows)}, minmax(0, 1fr))`;
}
