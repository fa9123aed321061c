import type { CSSProperties } from 'react';
import { classes, Icon, SeatBadge } from '#ui';
import { Note } from '../../../parts/index.ts';
import { useTable } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { type Row, rowsOf } from './rows.ts';
import styles from './Standings.module.css';

/** On a TV, the most people that one, two and three columns hold. */
const COLUMN_LIMITS = [7, 16, 42];
/** In a longer column, a row has one line. */
const MOST_ROOMY_ROWS = 8;

/** The rows as they were, then with each gain beside its old total, then with new totals in their new order. */
export const STAGES = ['before', 'gains', 'after'] as const;

interface Props {
  /** Without this the rows stand still, and say nothing of the latest heat. */
  readonly stage?: (typeof STAGES)[number];
  /** Fills its box in columns, and never scrolls. */
  readonly isFitted?: boolean;
}

export function Standings({ stage, isFitted }: Props) {
  const { table } = useTable();
  const rows = rowsOf(table.evening);
  if (rows.length === 0) return <Note>{say('standings.empty')}</Note>;

  const columns = isFitted ? 1 + COLUMN_LIMITS.filter((limit) => rows.length > limit).length : 1;
  const height = Math.ceil(rows.length / columns);
  const most = Math.max(1, ...rows.map(({ points }) => points));
  const isEarlier = stage === 'before' || stage === 'gains';
  return (
    <ol
      className={classes(styles.list, isFitted && styles.fitted, isFitted && height > MOST_ROOMY_ROWS && styles.dense)}
      style={{ '--columns': columns, '--rows': height } as CSSProperties}
      aria-label={say('standings.title')}
      data-stage={stage}
    >
      {rows.map((row, index) => {
        const shownAt = isEarlier ? row.formerIndex : index;
        const points = isEarlier ? row.formerPoints : row.points;
        const isOwn = !isFitted && row.person === table.person;
        const style = {
          '--across': Math.floor(shownAt / height) - Math.floor(index / height),
          '--down': (shownAt % height) - (index % height),
          '--share': points / most,
        };
        return (
          <li key={row.person} className={classes(styles.row, isOwn && styles.own)} style={style as CSSProperties}>
            <Place row={row} isEarlier={isEarlier} />
            <SeatBadge seat={row.person} name={row.name} />
            <span className={styles.who}>
              <bdi translate="no">{row.name}</bdi>
              <Facts row={row} isOwn={isOwn} />
            </span>
            {stage && <Changes row={row} />}
            <Figure className={styles.points} label={say('standings.points', { points })} brief={points} />
          </li>
        );
      })}
    </ol>
  );
}

function Place({ row, isEarlier }: { row: Row; isEarlier: boolean }) {
  const { place, formerPlace, isShared, points } = row;
  if (isEarlier) return <span className={styles.place}>{formerPlace}</span>;
  return (
    <span className={styles.place} data-medal={points > 0 ? place : undefined}>
      <Figure
        label={isShared ? say('standings.sharedPlace', { place }) : say('standings.place', { place })}
        brief={isShared ? say('standings.sharedInBrief', { place }) : place}
      />
    </span>
  );
}

function Facts({ row: { wins, played, hasMissed }, isOwn }: { row: Row; isOwn: boolean }) {
  const count = useTable().table.evening.heats.length;
  return (
    <span className={styles.facts}>
      {isOwn && <strong>{say('standings.you')}</strong>}
      {wins > 0 && <span className={styles.wins}>{say('standings.wins', { wins })}</span>}
      {hasMissed && (
        <span data-brief={say('standings.playedInBrief', { played, count })}>
          <span>{say('standings.played', { played, count })}</span>
        </span>
      )}
    </span>
  );
}

function Changes({ row: { climbed, gained: points } }: { row: Row }) {
  const count = Math.abs(climbed);
  return (
    <span className={styles.changes}>
      {count > 0 && (
        <span className={classes(styles.move, climbed > 0 && styles.up)}>
          <Icon name={climbed > 0 ? 'up' : 'down'} />
          <Figure
            label={climbed > 0 ? say('standings.up', { count }) : say('standings.down', { count })}
            brief={count}
          />
        </span>
      )}
      {points > 0 && (
        <Figure
          className={styles.gain}
          label={say('standings.gained', { points })}
          brief={say('standings.gainedInBrief', { points })}
        />
      )}
    </span>
  );
}

/** A number for the eye, and its meaning for a screen reader. */
function Figure({ label, brief, className }: { label: string; brief: string | number; className?: string }) {
  return (
    <span className={className} role="img" aria-label={label}>
      {brief}
    </span>
  );
}
