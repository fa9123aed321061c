/** What the builder knows, and how it carries out each order as soon as exactly one free square fits. */

import { type Cell, type Grid, occupantOf, type Piece, placedOn, type Size } from '../../../cards/grid.ts';
import { implied, landmarksIn, type Phrase, says, type Task } from '../phrases.ts';
import { inverted, solve } from '../readings.ts';
import type { Position } from '../solver.ts';
import type { Question } from './questions.ts';

export interface Knowledge extends Position {
  /** Orders not yet carried out, the latest first. */
  readonly open: readonly Task[];
  /** The pieces spoken of, the latest first. */
  readonly recent: readonly Piece[];
  readonly question: Question | null;
  /** The last message moved nothing, and found something good. */
  readonly isPraised: boolean;
  /** It found the whole grid good: "perfect", "done". */
  readonly isApproved: boolean;
  /** It had a learner's mistake. */
  readonly wasFaulty: boolean;
}

/** With one piece on the grid, "it" can only be that one. */
export function startingFrom(grid: Grid, size: Size): Knowledge {
  const placed = placedOn(grid);
  return {
    size,
    grid,
    before: grid,
    lastMoves: {},
    open: [],
    recent: placed.length === 1 ? placed : [],
    question: null,
    isPraised: false,
    isApproved: false,
    wasFaulty: false,
  };
}

export function missingFor({ phrases }: Task, { grid, before, lastMoves }: Position): Piece | undefined {
  const isRemembered = (piece: Piece) => says(phrases, 'where', 'former') && (before[piece] ?? lastMoves[piece]?.from);
  return landmarksIn(phrases).find((piece) => !grid[piece] && !isRemembered(piece));
}

/** A piece's open orders that wait for no landmark, the latest first. */
export function readyFor(piece: Piece, known: Knowledge): Task[] {
  return known.open.filter((task) => task.piece === piece && !missingFor(task, known));
}

export function moved(
  known: Knowledge,
  piece: Piece,
  cell: Cell | null,
  clue: readonly Phrase[] = [],
  rivals: readonly Cell[] = [],
): Knowledge {
  const from = known.grid[piece];
  const [landmark] = landmarksIn(clue);
  const keepsPivot = !landmark && says(clue, 'reverse', 'flip') && known.lastMoves[piece]?.pivot;
  const pivot = keepsPivot || (landmark ? known.grid[landmark] : from);
  return {
    ...known,
    grid: { ...known.grid, [piece]: cell },
    lastMoves: cell === from ? known.lastMoves : { ...known.lastMoves, [piece]: { from, pivot, rivals, clue } },
    // What it was waiting for may now be placed by it instead.
    open: known.open.filter((other) => other.piece !== piece || (cell && missingFor(other, known))),
  };
}

export function ousting(known: Knowledge, piece: Piece, cell: Cell | null, clue?: readonly Phrase[]): Knowledge {
  const occupant = cell && occupantOf(cell, piece, known.grid);
  return moved(occupant ? moved(known, occupant, null) : known, piece, cell, clue);
}

/** The squares that fit the latest order for a piece, narrowed by each earlier one that agrees with it. */
export function candidatesFor(task: Task, known: Knowledge): { cells: Cell[]; rivals: Cell[] } {
  let cells = solve(task, known);
  let rivals: Cell[] = [];
  for (const earlier of readyFor(task.piece, known).filter((other) => other !== task)) {
    const allowed = solve(earlier, known);
    const both = cells.filter((cell) => allowed.includes(cell));
    if (both.length > 0) [cells, rivals] = [both, allowed];
  }
  return { cells, rivals };
}

/** Carries out the first order that can be. `leaving` are pieces that the rest of the message is about to move. */
function advance(known: Knowledge, leaving: readonly Piece[]): Knowledge | null {
  for (const task of known.open) {
    const { piece, phrases } = task;
    const own = known.grid[piece];
    const missing = missingFor(task, known);
    if (missing) {
      const turned = own && !leaving.includes(missing) && inverted(task, missing, known.size);
      if (turned) return { ...known, open: known.open.map((other) => (other === task ? turned : other)) };
      continue;
    }
    if (readyFor(piece, known)[0] !== task) continue;
    const { cells, rivals } = candidatesFor(task, known);
    const unmoved = says(phrases, 'wrong') && cells.length > 1 ? cells.filter((cell) => cell !== own) : cells;
    if (own && unmoved.includes(own) && cells.length < known.size.cells.length)
      return moved(known, piece, own, phrases);
    const isFree = (cell: Cell) =>
      [undefined, ...(cells.length === 1 ? leaving : [])].includes(occupantOf(cell, piece, known.grid));
    const [cell, ...others] = unmoved.filter((fit) => isFree(fit) || says(phrases, 'oust'));
    if (!cell || others.length > 0) continue;
    return says(phrases, 'oust') ? ousting(known, piece, cell, phrases) : moved(known, piece, cell, phrases, rivals);
  }
  return null;
}

export function settled(known: Knowledge, leaving: readonly Piece[] = []): Knowledge {
  const next = advance(known, leaving);
  return next ? settled(next, leaving) : known;
}

/** A piece may take a square that another was about to leave. If that one has stayed, it waits beside the grid. */
export function unstacked(known: Knowledge): Knowledge {
  const grid = { ...known.grid };
  const open = [...known.open];
  for (const piece of known.size.pieces) {
    const cell = grid[piece];
    if (!cell || cell === known.before[piece] || !occupantOf(cell, piece, grid)) continue;
    grid[piece] = null;
    open.push(implied(piece, [{ kind: 'region', cells: [cell] }]));
  }
  return { ...known, grid, open };
}

/** "B is in the top row, and C is three right of it": a piece's square may be fixed by those that are waiting for it. */
export function deduced(known: Knowledge): Knowledge {
  for (const piece of known.size.pieces) {
    const [task] = readyFor(piece, known);
    const waiting = known.open.filter((open) => open.piece !== piece && missingFor(open, known) === piece);
    if (!task || waiting.length === 0) continue;
    const [cell, ...others] = candidatesFor(task, known).cells.filter((fit) => {
      if (occupantOf(fit, piece, known.grid)) return false;
      const tried = { ...known, grid: { ...known.grid, [piece]: fit } };
      return waiting.every((open) => missingFor(open, tried) || fitsAll(open, tried));
    });
    if (cell && others.length === 0) return deduced(settled(moved(known, piece, cell, task.phrases)));
  }
  return known;
}

/** Whether some free square fits an order, and the others for its piece too. */
function fitsAll(task: Task, known: Knowledge): boolean {
  const others = readyFor(task.piece, known).filter((other) => other !== task);
  const cells = solve(task, known).filter((cell) => !occupantOf(cell, task.piece, known.grid));
  return others.reduce((fits, open) => solve(open, known).filter((cell) => fits.includes(cell)), cells).length > 0;
}
