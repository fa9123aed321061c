import type { CSSProperties, ReactNode } from 'react';
import { range } from '#base';
import { classes } from '#ui';
import { SIDE } from '../../cards/grid.ts';
import styles from './Board.module.css';
import { BENCH_WIDTH, CELL, HEADER, HEIGHT, MARGIN, SHEET_WIDTH } from './geometry.ts';

const SPAN = SIDE * CELL;
const TOP =
  'M0 1 32 0V10L21 11 22 38 10 39 11 11 0 12ZM47 0H63L73 10 74 28 64 39 47 38 38 29 37 10ZM52 11 49 15V25L52 28H59L62 24V14L58 11ZM82 1 104 0 113 7V20L105 27H93L94 38 82 39ZM93 10V18H100L102 14 100 10ZM-46 30-30 8-14 31ZM127 31 143 8 159 30Z';

function rulings(step: number): string {
  const offsets = range(SPAN / step + 1).map((index) => index * step);
  return offsets.map((offset) => `M${MARGIN + offset} ${HEADER}v${SPAN}M${MARGIN} ${HEADER + offset}h${SPAN}`).join('');
}

const CELL_LINES = rulings(CELL);
const FINE_LINES = rulings(CELL / 4);

interface Props {
  /** A `bench` is a `mat` with room beside it for the pieces. */
  readonly kind: 'card' | 'mat' | 'bench';
  /** What the board shows, in words. Without it, the board's children must speak for themselves. */
  readonly label?: string;
  readonly caption?: string;
  /** Drawn on the sheet, under the pieces, in the board's units. */
  readonly drawing?: ReactNode;
  readonly children?: ReactNode;
}

/** A grid under a large TOP. It is as large as its parent allows; a parent with a height sets `--board-height`. */
export function Board({ kind, label, caption, drawing, children }: Props) {
  const width = kind === 'bench' ? BENCH_WIDTH : SHEET_WIDTH;
  const isCard = kind === 'card';
  return (
    <div
      className={classes(styles.fit, caption && styles.captioned)}
      style={{ '--shape': width / HEIGHT } as CSSProperties}
    >
      <div
        className={classes(styles.board, kind === 'bench' && styles.bench)}
        {...(label && { role: 'img', 'aria-label': label })}
      >
        <svg viewBox={`0 0 ${width} ${HEIGHT}`} className={isCard ? styles.card : styles.mat} aria-hidden="true">
          <rect x="3" y="6" width={SHEET_WIDTH} height={HEIGHT} rx="14" fill="var(--cast)" />
          <rect
            width={SHEET_WIDTH}
            height={HEIGHT}
            rx={isCard ? 8 : 16}
            fill="var(--sheet)"
            stroke="var(--ruling)"
            strokeWidth={isCard ? 2 : 0}
          />
          {!isCard && <path d={FINE_LINES} stroke="var(--ruling)" strokeWidth="1" opacity="0.2" />}
          <path d={CELL_LINES} stroke="var(--ruling)" strokeWidth="3" strokeLinecap="square" />
          <path d={TOP} transform={`translate(${SHEET_WIDTH / 2 - 56} 10)`} fillRule="evenodd" fill="currentColor" />
          {isCard && (
            <path
              d="M-8 34 40-8l5 9 8 2 3 12L8 57l-3-10-9-3ZM432 34 384-8l-5 9-8 2-3 12 48 42 3-10 9-3Z"
              fill="var(--tape)"
            />
          )}
          {drawing}
        </svg>
        {children}
      </div>
      {caption && <p className={styles.caption}>{caption}</p>}
    </div>
  );
}
