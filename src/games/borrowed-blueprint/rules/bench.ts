/** One team's side of the screen, in one round. */
import type { Seat } from '#engine';
import type { Grid } from '../cards/grid.ts';
import type { EventOf } from './events.ts';
import { appended, EMPTY_LIST, entriesOf, type PersistentList } from './persistent-list.ts';

/** After this many moves, only the latest of each piece is listed. */
const MOVES_LISTED = 100;

/** Something that a team did, or was charged with, while building. */
export type Act = EventOf<'move' | 'say' | 'slip' | 'forfeit'>;

/** What has come of one of the director's messages, at the check. */
interface Clue {
  readonly flaggedBy: Seat | null;
  /** The round's slip that the host last charged for it. */
  readonly slip: number | null;
}

export interface Bench {
  readonly grid: Grid;
  readonly log: PersistentList<Act>;
  readonly moves: number;
  /** The latest of each piece's moves that the log has no room for, and how long the log was then. Oldest first. */
  readonly lateMoves: readonly { readonly move: EventOf<'move'>; readonly after: number }[];
  readonly clues: PersistentList<Clue>;
}

/** Each team has its own object, because what is worked out from a bench is kept by its identity. */
export function emptyBench(grid: Grid): Bench {
  return { grid, log: EMPTY_LIST, moves: 0, lateMoves: [], clues: EMPTY_LIST };
}

export function withAct(bench: Bench, act: Act): Bench {
  return { ...bench, log: appended(bench.log, act) };
}

export function withClue(bench: Bench, clue: EventOf<'say'>): Bench {
  return { ...withAct(bench, clue), clues: appended(bench.clues, { flaggedBy: null, slip: null }) };
}

export function withMove(bench: Bench, move: EventOf<'move'>): Bench {
  const moved = { ...bench, grid: { ...bench.grid, [move.piece]: move.cell }, moves: bench.moves + 1 };
  if (bench.moves < MOVES_LISTED) return withAct(moved, move);
  const others = bench.lateMoves.filter((late) => late.move.piece !== move.piece);
  return { ...moved, lateMoves: [...others, { move, after: bench.log.length }] };
}

/** In order. The moves among them always lead to the grid. */
export function actsOf({ log, lateMoves }: Bench): Act[] {
  const acts = entriesOf(log);
  for (const { move, after } of lateMoves.toReversed()) acts.splice(after, 0, move);
  return acts;
}
