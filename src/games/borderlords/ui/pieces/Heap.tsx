import { type CSSProperties, memo } from 'react';
import { classes } from '#ui';
import { EMBLEMS } from '../../art/emblems.ts';
import type { Resource } from '../../rules/pieces.ts';
import styles from './Heap.module.css';
import { baseFor, pyramid, type Spot } from './stacking.ts';

const LEAST_BASE = 4;

interface HeapProps {
  readonly resource: Resource;
  readonly count: number;
  /** The biggest heap beside it, so that all are drawn to one scale. */
  readonly most?: number;
  /** How many stay. The rest fade to ghosts. */
  readonly kept?: number;
  readonly className?: string;
}

/** A pyramid of one resource. */
export const Heap = memo(({ resource, count, most = count, kept = count, className }: HeapProps) => {
  const side = Math.max(LEAST_BASE, baseFor(most));
  return (
    <svg
      viewBox={`${-side / 2} ${-side} ${side} ${side}`}
      className={classes(styles.heap, className)}
      aria-hidden="true"
    >
      {count > 0 && <ellipse cy="-0.2" rx={baseFor(count) / 2 + 0.3} ry="0.35" className={styles.shadow} />}
      {pyramid(count).map(({ x, y }, index) => (
        <Block key={`${x} ${y}`} {...{ resource, x, y }} turn={index / count} isTaken={index >= kept} />
      ))}
    </svg>
  );
});

interface BlockProps extends Spot {
  readonly resource: Resource;
  /** From 0 for the first cube to move, to 1 for the last. */
  readonly turn: number;
  readonly isTaken?: boolean;
}

export const Block = memo(({ resource, x, y, turn, isTaken }: BlockProps) => {
  const { colour, lit, shaded } = EMBLEMS[resource];
  const corner = `M${x} ${-y}`;
  return (
    <g className={classes(styles.block, isTaken && styles.taken)} style={{ '--turn': turn } as CSSProperties}>
      <path d={`${corner}l-.5-.3v-.55l.5 .3z`} fill={colour} />
      <path d={`${corner}l.5-.3v-.55l-.5 .3z`} fill={shaded} />
      <path d={`${corner}m0-.55l-.5-.3 .5-.3 .5 .3z`} fill={lit} />
    </g>
  );
});
