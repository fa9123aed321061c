import type { Seat } from '#engine';
import { classes, seatColour } from '#ui';
import styles from './Screen.module.css';

const CRANE = [
  'M96 46V10M104 46V10M96 46l8-9-8-9 8-9-8-9',
  'M72 10h112l-6 6H72zM104 16l8-6 8 6 8-6 8 6 8-6 8 6 8-6 8 6',
  'M78 10l22-9 52 9M100 1v9M74 16h12v7H74z',
].join('');

/** Each panel has an outline, and a little elevation drawn on it. */
const PANELS = [
  ['M30 34l45 9v46l-45-9z', 'M39 74V56l9 2v-9l9 2v17l9 2v9zM48 58v18M57 68v9'],
  ['M75 43l45-9v46l-45 9z', 'M84 79V63l14-15 13 10v16zM84 63l27-5M94 77v-9l7-1v9'],
  ['M120 34l45 9v46l-45-9z', 'M129 74V57l27 5v17zM138 76V59M147 78V61M127 57l16-9 15 14'],
  ['M165 43l45-9v46l-45 9z', 'M174 79V52l11-2v27zM185 62l16-3v15l-16 3M174 61l11-2M174 70l11-2'],
] as const;

/** A player's screen from the outside, with a crane at work behind it on their turn. It tells nothing of their building. */
export function Screen({ seat, crane }: { seat: Seat; crane?: 'idle' | 'at-work' }) {
  return (
    <svg
      className={classes(styles.screen, crane === 'at-work' && styles.atWork)}
      viewBox="20 -2 200 94"
      aria-hidden="true"
    >
      {crane && (
        <g className={styles.crane}>
          <path d={CRANE} />
          <path className={styles.hook} d="M170 16v8a3 3 0 11-3 4" />
        </g>
      )}
      {PANELS.map(([outline, elevation]) => (
        <g key={outline} className={styles.panel}>
          <path d={outline} fill={seatColour(seat)} />
          <path d={outline} className={styles.shade} />
          <path d={elevation} className={styles.elevation} />
        </g>
      ))}
    </svg>
  );
}
