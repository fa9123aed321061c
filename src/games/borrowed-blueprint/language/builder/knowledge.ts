/** What the builder holds in mind, and how it carries out each order as soon as exactly one free square fits. */
import { CELLS, type Cell, type Grid, PIECES, type Piece } from '../../cards/grid.ts';
import { landmarksIn, type Order, says, type Task } from '../meaning/phrases.ts';
import { inverted, solve } from '../meaning/readings.ts';
import type { Scene } from '../meaning/solver.ts';

export interface Question {
  readonly text: string;
  readonly piece: Piece | null;
  /** Where "yes" would put pieces. */
  readonly offer?: Partial<Grid>;
  /** What a bare number would be counted from. */
  readonly countFrom?: readonly Cell[];
  /** What was said without saying which piece, or without saying from where. */
  readonly unfinished?: Order;
}

export interface Mind extends Scene {
  /** Orders not yet carried out, the latest first. */
  readonly open: readonly Task[];
  /** The pieces spoken of, the latest first. */
  readonly recent: readonly Piece[];
  readonly question: Question | null;
  /** The last message moved nothing, and found something good. */
  readonly isPraised: boolean;
  /** It found the whole grid good: "perfect", "done". */
  readonly isApproved: boolean;
}

/** With one piece on the grid, "it" can only be that one. */
export function startingFrom(grid: Grid): Mind {
  const placed = PIECES.filter((piece) => grid[piece]);
  return {
    grid,
    before: grid,
    trails: {},
    open: [],
    recent: placed.length === 1 ? placed : [],
    question: null,
    isPraised: false,
    isApproved: false,
  };
}

export const occupantOf = (cell: Cell, piece: Piece, grid: Grid) =>
  PIECES.find((other) => other !== piece && grid[other] === cell);

export function missingFor({ phrases }: Task, { grid, before, trails }: Scene): Piece | undefined {
  const isRemembered = (piece: Piece) => says(phrases, 'where', 'former') && (before[piece] ?? trails[piece]?.from);
  return landmarksIn(phrases).find((piece) => !grid[piece] && !isRemembered(piece));
}

export function moved(mind: Mind, piece: Piece, cell: Cell | null, task?: Task, rivals: readonly Cell[] = []): Mind {
  const from = mind.grid[piece];
  const [landmark] = landmarksIn(task?.phrases ?? []);
  const keepsPivot = task && !landmark && says(task.phrases, 'reverse', 'flip') && mind.trails[piece]?.pivot;
  const pivot = keepsPivot || (landmark ? mind.grid[landmark] : from);
  return {
    ...mind,
    grid: { ...mind.grid, [piece]: cell },
    trails:
      cell === from ? mind.trails : { ...mind.trails, [piece]: { from, pivot, rivals, clue: task?.phrases ?? [] } },
    // What it was waiting for may now be placed by it instead.
    open: mind.open.filter((other) => other.piece !== piece || (cell && missingFor(other, mind))),
  };
}

export function ousting(mind: Mind, piece: Piece, cell: Cell | null, task?: Task): Mind {
  const occupant = cell && occupantOf(cell, piece, mind.grid);
  return moved(occupant ? moved(mind, occupant, null) : mind, piece, cell, task);
}

/** The squares that fit the latest order for a piece, narrowed by each earlier one that agrees with it. */
export function candidatesFor(task: Task, mind: Mind): { cells: Cell[]; rivals: Cell[] } {
  let cells = solve(task, mind);
  let rivals: Cell[] = [];
  for (const earlier of mind.open.filter(
    (other) => other.piece === task.piece && other !== task && !missingFor(other, mind),
  )) {
    const allowed = solve(earlier, mind);
    const both = cells.filter((cell) => allowed.includes(cell));
    if (both.length > 0) [cells, rivals] = [both, allowed];
  }
  return { cells, rivals };
}

/** Carries out the first order that can be. `leaving` are pieces that the rest of the message is about to move. */
function advance(mind: Mind, leaving: readonly Piece[]): Mind | null {
  for (const task of mind.open) {
    const { piece, phrases } = task;
    const own = mind.grid[piece];
    const missing = missingFor(task, mind);
    if (missing) {
      const turned = own && !leaving.includes(missing) && inverted(task, missing);
      if (turned) return { ...mind, open: mind.open.map((other) => (other === task ? turned : other)) };
      continue;
    }
    if (mind.open.find((other) => other.piece === piece && !missingFor(other, mind)) !== task) continue;
    const { cells, rivals } = candidatesFor(task, mind);
    const unmoved = says(phrases, 'wrong') && cells.length > 1 ? cells.filter((cell) => cell !== own) : cells;
    if (own && unmoved.includes(own) && cells.length < CELLS.length) return moved(mind, piece, own, task);
    const isFree = (cell: Cell) =>
      [undefined, ...(cells.length === 1 ? leaving : [])].includes(occupantOf(cell, piece, mind.grid));
    const [cell, ...others] = unmoved.filter((fit) => isFree(fit) || says(phrases, 'oust'));
    if (!cell || others.length > 0) continue;
    return says(phrases, 'oust') ? ousting(mind, piece, cell, task) : moved(mind, piece, cell, task, rivals);
  }
  return null;
}

export function settled(mind: Mind, leaving: readonly Piece[] = []): Mind {
  const next = advance(mind, leaving);
  return next ? settled(next, leaving) : mind;
}

/** A piece may take a square that another was about to leave. If that one has stayed, it waits beside the grid. */
export function unstacked(mind: Mind): Mind {
  const grid = { ...mind.grid };
  const open = [...mind.open];
  for (const piece of PIECES) {
    const cell = grid[piece];
    if (!cell || cell === mind.before[piece] || !occupantOf(cell, piece, grid)) continue;
    grid[piece] = null;
    open.push({ piece, phrases: [{ kind: 'region', cells: [cell] }], previous: null, isNamed: true });
  }
  return { ...mind, grid, open };
}

/** "B is in the top row, and C is three right of it": a piece's square may be fixed by those that are waiting for it. */
export function deduced(mind: Mind): Mind {
  for (const piece of PIECES) {
    const task = mind.open.find((open) => open.piece === piece && !missingFor(open, mind));
    const waiting = mind.open.filter((open) => open.piece !== piece && missingFor(open, mind) === piece);
    if (!task || waiting.length === 0) continue;
    const [cell, ...others] = candidatesFor(task, mind).cells.filter((fit) => {
      if (occupantOf(fit, piece, mind.grid)) return false;
      const tried = { ...mind, grid: { ...mind.grid, [piece]: fit } };
      return waiting.every((open) => missingFor(open, tried) || fitsAll(open, tried));
    });
    if (cell && others.length === 0) return deduced(settled(moved(mind, piece, cell, task)));
  }
  return mind;
}

/** Whether some free square fits an order, and the others for its piece too. */
function fitsAll(task: Task, mind: Mind): boolean {
  const others = mind.open.filter((open) => open !== task && open.piece === task.piece && !missingFor(open, mind));
  const cells = solve(task, mind).filter((cell) => !occupantOf(cell, task.piece, mind.grid));
  return others.reduce((fits, open) => solve(open, mind).filter((cell) => fits.includes(cell)), cells).length > 0;
}
