import type { CSSProperties } from 'react';
import { at } from '#base';
import { classes } from '#ui';
import { say } from '../messages/index.ts';
import type { TableProps } from '../parts/props.ts';
import { ClassWordBank } from '../word-bank/WordBank.tsx';
import { wordLists } from '../word-bank/words.ts';
import { Lane } from './Lane.tsx';
import { Sideshow } from './Sideshow.tsx';
import { TapeClock } from './TapeClock.tsx';
import styles from './Workshop.module.css';

/** More take a second column, in the sideshow's place. */
const LANES_A_COLUMN = 10;

/**
 * All that the audience sees before the check. Builders and rivals see it too, so nothing here follows the card, a grid,
 * the talk or a slip: it is the clock, who is at work, and what earlier checks laid open.
 */
export function Workshop({ stage, clock, ...table }: TableProps & { readonly stage: 'read' | 'build' }) {
  const { view, names } = table;
  const { teams, totals, options } = view;
  const seconds = stage === 'read' ? options.readSeconds : options.buildSeconds;
  const standing = [...teams.keys()].sort((one, other) => at(totals, other) - at(totals, one));
  const columns = Math.ceil(teams.length / LANES_A_COLUMN);
  const rows = Math.ceil(teams.length / columns);
  const lists = wordLists(options);
  return (
    <div className={styles.stage}>
      <header key={stage}>
        <h2>{say(stage === 'read' ? 'stage.read' : 'stage.build')}</h2>
        {clock?.deadline && seconds ? (
          <TapeClock deadline={clock.deadline} now={clock.now} seconds={seconds} />
        ) : (
          <p>{say('stage.aside')}</p>
        )}
      </header>
      <div className={classes(styles.lanes, columns > 1 && styles.wide)} style={{ '--rows': rows } as CSSProperties}>
        {standing.map((team) => (
          <Lane key={team} {...table} team={team} />
        ))}
      </div>
      {columns === 1 && (
        <div className={styles.sideshow}>
          <Sideshow view={view} names={names} />
        </div>
      )}
      {lists.length > 0 && <ClassWordBank lists={lists} />}
    </div>
  );
}
