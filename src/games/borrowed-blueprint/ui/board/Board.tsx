import { type CSSProperties, type ReactNode, use } from 'react';
import { range } from '#base';
import { classes, PackArt } from '#ui';
import type { Size } from '../../cards/grid.ts';
import { say } from '../messages/index.ts';
import styles from './Board.module.css';
import { benchOf, CELL, HEADER, MARGIN, shapeOf, sheetOf } from './geometry.ts';
import { useSetting } from './InSetting.tsx';

/** The room for each capital of the word above the grid. */
const LETTER = 30;
const TAPE = 'M-8 34 40-8l5 9 8 2 3 12L8 57l-3-10-9-3Z';

function rulings({ columns, rows }: Size, perCell: number): string {
  const offsets = (cells: number) => range(cells * perCell + 1).map((index) => (index * CELL) / perCell);
  return [
    ...offsets(columns).map((offset) => `M${MARGIN + offset} ${HEADER}v${rows * CELL}`),
    ...offsets(rows).map((offset) => `M${MARGIN} ${HEADER + offset}h${columns * CELL}`),
  ].join('');
}

function Top({ centre }: { centre: number }) {
  const word = say('board.top');
  const half = (word.length * LETTER) / 2 + 4;
  return (
    <g transform={`translate(${centre} 46)`} fill="currentColor">
      <text className={styles.top} textLength={2 * half}>
        {word}
      </text>
      <path d={`M${-half - 12} -4l-32 -1 16 -22ZM${half + 12} -4l32 -1 -16 -22Z`} />
    </g>
  );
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
          <Top centre={sheet.width / 2} />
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
      {caption && (
        <p className={styles.caption} style={{ '--letters': caption.length } as CSSProperties}>
          {caption}
        </p>
      )}
    </div>
  );
}
