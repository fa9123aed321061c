/** The boards that are only looked at: the card, a grid being built, and a grid with the card laid over it. */

import type { CSSProperties } from 'react';
import { classes } from '#ui';
import { type Card, type Grid, LETTERS, type Piece, piecesOf } from '../../cards/grid.ts';
import { type Marking, markGrid } from '../../rules/scoring.ts';
import { message } from '../messages/index.ts';
import styles from './Board.module.css';
import { Board } from './Board.tsx';
import { benchOf, CELL, cellSquare, layOut, placement, type Square, sheetOf } from './geometry.ts';
import { useSetting } from './InSetting.tsx';
import { boardLabel } from './labels.ts';
import { type Sticker, Token } from './Token.tsx';

export function lyingOn(grid: Grid) {
  return piecesOf(grid).map((piece) => ({ piece, cell: grid[piece] }));
}

/** Pieces are marked in turn, as slowly as a parent's `--marking-pace` asks. */
function turnOf(piece: Piece) {
  return { '--turn': LETTERS.indexOf(piece) } as CSSProperties;
}

export function CardBoard({ card, caption }: { card: Card; caption?: string }) {
  const setting = useSetting();
  const { size } = setting;
  return (
    <Board kind="card" label={boardLabel(message('board.card'), card.cells, setting)} caption={caption}>
      {layOut(lyingOn(card.cells), size).map(({ piece, square }) => (
        <span
          key={piece}
          className={classes(styles.piece, styles.called)}
          style={{ ...placement(square, sheetOf(size)), ...turnOf(piece) }}
        >
          <Token piece={piece} />
        </span>
      ))}
    </Board>
  );
}

interface LiveProps {
  readonly grid: Grid;
  readonly ineligible: readonly Piece[];
  /** For someone who may see it, pieces that match the card are ticked. */
  readonly card?: Card | null;
  readonly caption?: string;
}

export function LiveBoard({ grid, ineligible, card, caption }: LiveProps) {
  const setting = useSetting();
  const { size } = setting;
  const marks = card && markGrid(card, grid, [], 0).marks;
  function stickerOf(piece: Piece): Sticker | undefined {
    if (ineligible.includes(piece)) return 'ineligible';
    return marks?.[piece] === 'hit' ? 'hit' : undefined;
  }
  return (
    <Board kind="bench" label={boardLabel(message('board.grid'), grid, setting, stickerOf)} caption={caption}>
      {layOut(lyingOn(grid), size).map(({ piece, square }) => (
        <span key={piece} className={styles.piece} style={placement(square, benchOf(size))}>
          <Token piece={piece} sticker={stickerOf(piece)} />
        </span>
      ))}
    </Board>
  );
}

/** Where a piece is not in its cell, the card shows through as a tracing, and a thread leads there from the piece. */
export function MarkedBoard({ card, grid, marks }: { card: Card; grid: Grid; marks: Marking['marks'] }) {
  const setting = useSetting();
  const { size } = setting;
  const placed = lyingOn(grid).filter(({ cell }) => cell !== null);
  const wanted = lyingOn(card.cells).filter(({ piece, cell }) => grid[piece] !== cell);
  const things = layOut(
    [
      ...wanted.map((thing) => ({ ...thing, isTraced: true })),
      ...placed.map((thing) => ({ ...thing, isTraced: false })),
    ],
    size,
  );
  const drawing = size.pieces.map((piece) => {
    const [tracing, real] = things.filter((thing) => thing.piece === piece);
    const inTurn = { className: styles.shown, style: turnOf(piece) };
    if (tracing && real) {
      return (
        <g key={piece} {...inTurn}>
          <path d={thread(real.square, tracing.square)} className={styles.edging} />
          <path d={thread(real.square, tracing.square)} className={styles.thread} />
        </g>
      );
    }
    if (marks[piece] !== 'hit') return null;
    const { x, y } = cellSquare(card.cells[piece]);
    return <rect key={piece} x={x} y={y} width={CELL} height={CELL} fill="var(--card)" opacity="0.88" {...inTurn} />;
  });
  return (
    <Board
      kind="mat"
      label={boardLabel(message('board.grid'), grid, setting, (piece) => marks[piece])}
      drawing={<g>{drawing}</g>}
    >
      {things.map(({ piece, square, isTraced }) => {
        const mark = marks[piece];
        const style = { ...placement(square, sheetOf(size)), ...turnOf(piece) };
        return (
          <span
            key={`${piece} ${isTraced}`}
            className={classes(styles.piece, isTraced ? styles.shown : styles.marked)}
            style={style}
          >
            <Token piece={piece} isTraced={isTraced} sticker={isTraced || mark === 'off' ? undefined : mark} />
          </span>
        );
      })}
    </Board>
  );
}

/** An arrow from the middle of one square to the rim of another. */
function thread(from: Square, to: Square): string {
  const middle = ({ x, y, size }: Square) => ({ x: x + size / 2, y: y + size / 2 });
  const [start, end] = [middle(from), middle(to)];
  const bearing = Math.atan2(end.y - start.y, end.x - start.x);
  const back = (point: typeof end, length: number, turn = 0) => ({
    x: point.x - length * Math.cos(bearing + turn),
    y: point.y - length * Math.sin(bearing + turn),
  });
  const tip = back(end, to.size * 0.32);
  return [start, back(tip, 15, 0.6), back(tip, 15, -0.6)].map(({ x, y }) => `M${x} ${y}L${tip.x} ${tip.y}`).join('');
}
