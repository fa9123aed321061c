import type { CSSProperties } from 'react';
import { classes, useSecondsUntil } from '#ui';
import styles from './TapeClock.module.css';

const HURRY_SECONDS = 10;

interface Props {
  readonly deadline: number;
  /** The stage's whole time. */
  readonly seconds: number;
  now(): number;
}

/** Scissors cut a tape measure down to the bell. The frame's own clock is the one that speaks and ticks. */
export function TapeClock({ deadline, seconds, now }: Props) {
  const left = useSecondsUntil(deadline, now) ?? 0;
  const style = { '--left': Math.min(1, left / seconds) } as CSSProperties;
  return (
    <div className={classes(styles.clock, left <= HURRY_SECONDS && styles.hurried)} style={style} aria-hidden="true">
      <b translate="no">{left}</b>
      <span className={styles.run}>
        <span className={styles.tape} />
        <svg viewBox="-50 -30 100 60" className={styles.scissors} aria-hidden="true">
          {[1, -1].map((side) => (
            <g key={side} transform={`scale(1 ${side})`}>
              <g className={styles.blade}>
                <path d="M-48 0Q-24-10 4-5L20 2 17 8 0 4Z" fill="var(--spoilt)" stroke="var(--card)" />
                <ellipse cx="31" cy="9" rx="13" ry="8" fill="none" stroke="var(--piece-A)" strokeWidth="5" />
              </g>
            </g>
          ))}
          <circle r="2.5" fill="var(--card-ink)" />
        </svg>
      </span>
    </div>
  );
}
