/** The things in the box. All are decoration: the text beside them says the same. They scale with the text. */

import { memo } from 'react';
import { pipsOf } from '#base';
import type { Seat } from '#engine';
import { classes, seatColour } from '#ui';
import { armsOf } from '../../art/beasts.ts';
import { CHEST_BODY, OPEN_LID, SHUT_LID } from '../../art/chest.ts';
import { EMBLEMS } from '../../art/emblems.ts';
import { INK } from '../../art/layers.ts';
import { MEEPLE } from '../../art/meeple.ts';
import type { Resource, Tribe } from '../../rules/pieces.ts';
import { Layers } from './Layers.tsx';
import styles from './pieces.module.css';

interface Piece {
  readonly className?: string;
}

export const Crest = memo(({ tribe, className }: Piece & { tribe: Tribe }) => (
  <svg viewBox="-50 0 100 118" className={classes(styles.crest, className)} aria-hidden="true">
    <Layers of={armsOf(tribe)} />
  </svg>
));

export const Cube = memo(({ resource, className }: Piece & { resource: Resource }) => {
  const { path, colour, lit, shaded, mark } = EMBLEMS[resource];
  return (
    <svg viewBox="0 0 34 34" className={classes(styles.cube, className)} aria-hidden="true">
      <path d="M1 5l4-4h28l-4 4z" fill={lit} />
      <path d="M29 5l4-4v28l-4 4z" fill={shaded} />
      <path d="M1 5h28v28H1z" fill={colour} />
      <path d="M1 5l4-4h28v28l-4 4H1z" className={styles.edge} />
      <path d={path} fill={mark} transform="translate(15 7)" />
    </svg>
  );
});

export function Meeple({ seat, className }: Piece & { seat: Seat }) {
  return (
    <svg viewBox="0 0 25 25" className={classes(styles.meeple, className)} aria-hidden="true">
      <path d={MEEPLE} fill={INK} transform="translate(1.2 1.2)" />
      <path d={MEEPLE} style={{ fill: seatColour(seat) }} className={styles.edge} />
      <path d="M10 5.5Q10 3 12 3M3.5 10.7Q5 9.2 8.5 8.4" className={styles.gleam} />
    </svg>
  );
}

export function Die({ value }: { value: number }) {
  return (
    <svg viewBox="0 0 24 24" className={styles.die} aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="5" className={styles.dieSide} />
      <rect x="1.6" y="1.6" width="20.8" height="19" rx="4.4" className={styles.dieFace} />
      {pipsOf(value).map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={1 + x * 22} cy={0.5 + y * 21.5} r="2.1" fill={INK} />
      ))}
    </svg>
  );
}

export const Chest = memo(({ isOpen = false, className }: Piece & { isOpen?: boolean }) => (
  <svg viewBox="-50 0 100 84" className={classes(styles.chest, isOpen && styles.open, className)} aria-hidden="true">
    <g className={styles.openLid}>
      <Layers of={OPEN_LID} />
    </g>
    <Layers of={CHEST_BODY} />
    <g className={styles.shutLid}>
      <Layers of={SHUT_LID} />
    </g>
  </svg>
));

/** A player's banner, with the points that it stands for. */
export function Banner({ seat, points, className }: Piece & { seat: Seat; points: number }) {
  return (
    <svg viewBox="-44 0 88 64" className={classes(styles.banner, className)} aria-hidden="true">
      <g className={styles.flag}>
        <path d="M1 9q11-5 21 0t21 0l-7 14 7 14q-11 5-21 0T1 37z" style={{ fill: seatColour(seat) }} />
        <text x="19" y="29">
          +{points}
        </text>
      </g>
      <path d="M-1.5 7h3v56h-3zM0 0l3.5 5L0 9l-3.5-4z" className={styles.pole} />
    </svg>
  );
}
