import type { CSSProperties } from 'react';
import { classes, Icon, SeatBadge } from '#ui';
import { useTable } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import styles from './Podium.module.css';
import type { Step } from './steps.ts';

/** More than this on one step are a list, and the step widens for each column of it. */
const MOST_PORTRAITS = 2;
const NAMES_A_COLUMN = 8;

interface Props {
  readonly steps: readonly Step[];
  /** How many of the best steps are still empty. */
  readonly hidden?: number;
}

export function Podium({ steps, hidden = 0 }: Props) {
  const { table, isTv } = useTable();
  if (steps.length === 0) return <p className={styles.nobody}>{say('podium.noPoints')}</p>;
  return (
    <ol className={styles.podium} aria-label={say('podium.title')}>
      {steps.map(({ place, score, rows }, index) => (
        <li
          key={place}
          className={classes(styles.step, index < hidden && styles.empty)}
          style={{ '--columns': Math.ceil(rows.length / NAMES_A_COLUMN) } as CSSProperties}
          data-place={place}
        >
          <div className={styles.block}>
            <strong role="img" aria-label={say('standings.place', { place })}>
              {place}
            </strong>
            <span>{score}</span>
          </div>
          <ul className={rows.length > MOST_PORTRAITS ? styles.crowd : styles.portraits}>
            {rows.map(({ person, name }) => (
              <li key={person} className={classes(!isTv && person === table.person && styles.own)}>
                <SeatBadge seat={person} name={name} />
                <bdi translate="no">{name}</bdi>
              </li>
            ))}
          </ul>
          {place === 1 && <Icon name="crown" />}
        </li>
      ))}
    </ol>
  );
}
