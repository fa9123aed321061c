import { type CSSProperties, type ReactNode, use } from 'react';
import { range } from '#base';
import { classes, PackArt } from '#ui';
import type { Size } from '../../cards/grid.ts';
import styles from './Board.module.css';
import { benchOf, CELL, HEADER, MARGIN, shapeOf, sheetOf } from './geometry.ts';
import { useSetting } from './InSetting.tsx';

const TOP =
  'M0 1 32 0V10L21 11 22 38 10 39 11 11 0 12ZM47 0H63L73 10 74 28 64 39 47 38 38 29 37 10ZM52 11 49 15V25L52 28H59L62 24V14L58 11ZM82 1 104 0 113 7V20L105 27H93L94 38 82 39ZM93 10V18H100L102 14 100 10ZM-46 30-30 8-14 31ZM127 31 143 8 159 30Z';
const TAPE = 'M-8 34 40-8l5 9 8 2 3 12L8 57l-3-10-9-3Z';

function rulings({ columns, rows }: Size, perCell: number): string {
  const offsets = (cells: number) => range(cells * perCell + 1).map((index) => (index * CELL) / perCell);
  return [
    ...offsets(columns).map((offset) => `M${MARGIN + offset} ${HEADER}v${rows * CELL}`),
    ...offsets(rows).map((offset) => `M${MARGIN} ${HEADER + offset}h${columns * CELL}`),
  ].join('');
}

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
  const { size } = useSetting();
  const { scene } = use(PackArt);
  const sheet = sheetOf(size);
  const whole = kind === 'bench' ? benchOf(size) : sheet;
  const cells = { x: MARGIN, y: HEADER, width: size.columns * CELL, height: size.rows * CELL };
  const isCard = kind === 'card';
  return (
    <div
      className={classes(styles.fit, caption && styles.captioned)}
      style={{ '--shape': shapeOf(whole) } as CSSProperties}
    >
      <div
        className={classes(styles.board, kind === 'bench' && styles.bench, scene && styles.scenic)}
        {...(label && { role: 'img', 'aria-label': label })}
      >
        <svg
          viewBox={`0 0 ${whole.width} ${whole.height}`}
          className={isCard ? styles.card : styles.mat}
          aria-hidden="true"
        >
          <rect x="3" y="6" {...sheet} rx="14" fill="var(--cast)" />
          <rect
            {...sheet}
            rx={isCard ? 8 : 16}
            fill="var(--sheet)"
            stroke="var(--ruling)"
            strokeWidth={isCard ? 2 : 0}
          />
          {!isCard && <path d={rulings(size, 4)} stroke="var(--ruling)" strokeWidth="1" opacity="0.2" />}
          {scene && (
            // It is faded, and its lines are edged, so that cells and pieces stand out on any picture.
            <>
              <rect {...cells} fill="var(--card)" />
              <image {...cells} href={scene} preserveAspectRatio="xMidYMid slice" opacity="0.8" />
              <path
                d={rulings(size, 1)}
                stroke="var(--card-ink)"
                strokeWidth="6"
                strokeLinecap="square"
                opacity="0.6"
              />
            </>
          )}
          <path
            d={rulings(size, 1)}
            stroke={scene ? 'var(--card)' : 'var(--ruling)'}
            strokeWidth="3"
            strokeLinecap="square"
          />
          <path d={TOP} transform={`translate(${sheet.width / 2 - 56} 10)`} fillRule="evenodd" fill="currentColor" />
          {isCard && (
            <g fill="var(--tape)">
              <path d={TAPE} />
              <path d={TAPE} transform={`translate(${sheet.width}) scale(-1 1)`} />
            </g>
          )}
          {drawing}
        </svg>
        {children}
      </div>
      {caption && <p className={styles.caption}>{caption}</p>}
    </div>
  );
}
