import type { CSSProperties } from 'react';
import { allOf, at, inWords, range } from '#base';
import { classes, Icon, PlayerName, seatColour } from '#ui';
import { mostPoints } from '../../rules/options.ts';
import { builderOf, directorOf, jobOf, teamName } from '../../rules/teams.ts';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';
import { TeamName } from '../teams/TeamName.tsx';
import styles from './Lane.module.css';
import { Screened } from './Screened.tsx';

interface Props extends Pick<TableProps, 'view' | 'names' | 'ready'> {
  readonly team: number;
}

/** A team in the race: who is at work, whether they have said that they are ready, and the points so far. */
export function Lane({ view: { stage, round, teams, totals, options }, names, ready, team }: Props) {
  const members = at(teams, team);
  const total = at(totals, team);
  const isReady = members.some((seat) => ready.includes(seat));
  const isBusy = stage === 'build' && !isReady;
  const listeners = members.filter((seat) => jobOf(members, round, seat) === 'listener');
  const style = {
    '--team': seatColour(team + 1),
    '--share': total / mostPoints(options),
    '--rounds': options.rounds,
    '--offset': `${-0.37 * team}s`,
  };
  return (
    <section
      className={classes(parts.scrap, styles.lane)}
      style={style as CSSProperties}
      aria-label={inWords(teamName(team))}
    >
      <div className={styles.desk}>
        <div className={styles.scene}>
          <Screened isBusy={isBusy} />
        </div>
        <h3>
          <TeamName team={team} />
        </h3>
        <p className={classes(styles.worker, styles.director)}>
          <PlayerName seat={directorOf(members, round)} names={names} /> <small>{say('stage.directs')}</small>
        </p>
        <p className={styles.status}>
          {isReady ? (
            <b className={styles.ready}>
              <Icon name="check" /> {say('stage.ready')}
            </b>
          ) : (
            range(3).map((dot) => <i key={dot} className={isBusy ? styles.telling : styles.thinking} />)
          )}
        </p>
        <p className={classes(styles.worker, styles.builder)}>
          <PlayerName seat={builderOf(members, round)} names={names} /> <small>{say('stage.builds')}</small>
        </p>
        {listeners.length > 0 && (
          <p className={styles.listeners}>
            <bdi>{say('stage.listening', { names: allOf(listeners.map((seat) => at(names, seat))) })}</bdi>
          </p>
        )}
        <span className={styles.total} role="img" aria-label={say('points', { points: total })}>
          {total}
        </span>
        <span className={styles.track} />
      </div>
    </section>
  );
}
