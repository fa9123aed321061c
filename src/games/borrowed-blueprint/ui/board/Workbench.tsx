import { type KeyboardEvent, startTransition, useDeferredValue, useState } from 'react';
import { classes, playCue, useDrag } from '#ui';
import { type Cell, cellAt, columnOf, type Grid, type Piece, rowOf } from '../../cards/grid.ts';
import { say } from '../messages/index.ts';
import styles from './Board.module.css';
import { Board } from './Board.tsx';
import { lyingOn } from './Boards.tsx';
import { benchOf, cellSquare, layOut, placement, slotSquare } from './geometry.ts';
import { useSetting } from './InSetting.tsx';
import { cellLabel, pieceName, slotLabel } from './labels.ts';
import { Token } from './Token.tsx';

const ARROWS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  readonly grid: Grid;
  readonly ineligible: readonly Piece[];
  onPut(piece: Piece, cell: Cell | null): void;
}

/**
 * The builder's grid. Its controls are the cells and the pieces' places beside them, which never move or shrink. The
 * pieces lie on top, for fingers to drag; a tap on one counts as a tap on what is under it.
 */
export function Workbench({ grid, ineligible, onPut }: Props) {
  const setting = useSetting();
  const { size, names } = setting;
  const bench = benchOf(size);
  const [held, setHeld] = useState<Piece | null>(null);
  const [dropped, setDropped] = useState<Piece | null>(null);
  const [cursor, setCursor] = useState<Cell>('A1');
  const { handle, dragging } = useDrag<Piece>((piece, target) => {
    put(piece, size.cells.find((cell) => cell === target) ?? null);
    setDropped(piece);
  });
  // The piece lifts a frame before all the cells are marked, since marking them redraws the whole board.
  const isOpen = useDeferredValue(held !== null);
  const lifted = dragging?.item ?? held;
  const piecesIn = (cell: Cell) => size.pieces.filter((piece) => grid[piece] === cell);

  function put(piece: Piece, cell: Cell | null) {
    setHeld(null);
    setDropped(null);
    if (grid[piece] === cell) return;
    playCue('place');
    onPut(piece, cell);
  }

  function tapSlot(piece: Piece) {
    if (held === piece) put(piece, null);
    else setHeld(piece);
  }

  function tapCell(cell: Cell, piece = piecesIn(cell).at(-1)) {
    if (held) put(held, cell);
    else setHeld(piece ?? null);
  }

  function pressOn(cell: Cell, event: KeyboardEvent<HTMLElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const typed = size.pieces.find((piece) => piece === event.key.toUpperCase());
    if (arrow) {
      const next = cellAt(columnOf(cell) + arrow[0], rowOf(cell) + arrow[1], size);
      event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-drop="${next}"]`)?.focus();
    } else if (typed) put(typed, cell);
    else if (event.key === 'Escape') setHeld(null);
    else if (event.key === 'Backspace' || event.key === 'Delete') for (const piece of piecesIn(cell)) put(piece, null);
    else return;
    event.preventDefault();
  }

  return (
    <Board kind="bench">
      <fieldset className={styles.hands} aria-label={say('board.workbench')}>
        {size.pieces.map((piece) => (
          <button
            key={piece}
            type="button"
            className={styles.slot}
            style={placement(slotSquare(piece, size), bench)}
            aria-label={slotLabel(piece, grid[piece], ineligible.includes(piece), setting)}
            aria-pressed={held === piece}
            onClick={() => tapSlot(piece)}
          >
            <Token piece={piece} isTraced />
          </button>
        ))}
        {size.cells.map((cell) => (
          <button
            key={cell}
            type="button"
            className={classes(styles.cell, isOpen && styles.open, dragging?.over === cell && styles.over)}
            style={placement(cellSquare(cell), bench)}
            data-drop={cell}
            tabIndex={cell === cursor ? 0 : -1}
            aria-label={cellLabel(cell, piecesIn(cell), setting)}
            // A tap brings the focus first, which would otherwise draw the bench twice.
            onFocus={() => startTransition(() => setCursor(cell))}
            onKeyDown={(event) => pressOn(cell, event)}
            onClick={() => tapCell(cell)}
          />
        ))}
        {layOut(lyingOn(grid), size).map(({ piece, cell, square }) => {
          const { style, ...drag } = handle(piece);
          const gestures = { ...drag, onClick: () => (cell ? tapCell(cell, piece) : tapSlot(piece)) };
          const isHeld = piece === lifted;
          return (
            <span
              key={piece}
              className={classes(
                styles.piece,
                styles.handled,
                isHeld && styles.held,
                piece === dropped && styles.dropped,
              )}
              style={{ ...style, ...placement(square, bench) }}
              aria-hidden="true"
              {...gestures}
            >
              <Token piece={piece} sticker={ineligible.includes(piece) ? 'ineligible' : undefined} />
            </span>
          );
        })}
        {lifted && names[lifted] && (
          <bdi className={styles.tag} translate="no" aria-hidden="true">
            {names[lifted]}
          </bdi>
        )}
        <span role="status" className="visually-hidden">
          {held && say(grid[held] ? 'board.holdingPlaced' : 'board.holding', { piece: pieceName(held, names) })}
        </span>
      </fieldset>
    </Board>
  );
}
