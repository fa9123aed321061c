/** The builder bot. It never sees the card: it replays its director's messages, and makes the grid match them. */
import QuickLRU from 'quick-lru';
import { highest } from '../../../base/lists.ts';
import { type Decision, READY } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { EMPTY_GRID, type Grid, PIECES } from '../cards/grid.ts';
import { hear } from '../language/builder/hearing.ts';
import { type Mind, startingFrom } from '../language/builder/knowledge.ts';
import { ALL_PLACED, NOTHING_MOVED, STILL_LOST, WHAT_NEXT } from '../language/english/questions.ts';
import type { EventOf, Move } from '../rules/events.ts';
import type { OwnBench } from '../rules/view.ts';

/** After asking the same thing this often in a row, it also says what sort of clue it can follow. */
const MOST_REPEATS = 2;

type Heard = EventOf<'say' | 'move'>;

interface Reading {
  /** What the builder goes by: its director's messages, and the moves made from its seat. */
  readonly heard: readonly Heard[];
  readonly mind: Mind;
  /** Where the pieces really are, after those moves. */
  readonly grid: Grid;
}

const UNREAD: Reading = { heard: [], mind: startingFrom(EMPTY_GRID), grid: EMPTY_GRID };

/** How far each bench has been read. Only a short cut: without it, every decision would parse the round's talk again. */
const readings = new QuickLRU<Reading, null>({ maxSize: 100 });

function isSame(one: Heard, other: Heard | undefined): boolean {
  if (one.type === 'say') return other?.type === 'say' && one.text === other.text;
  return other?.type === 'move' && one.piece === other.piece && one.cell === other.cell;
}

function mindAfter(heard: readonly Heard[]): Mind {
  // Two benches differ soonest at the end.
  const begun = [...readings.keys()].filter((one) => !one.heard.findLast((act, index) => !isSame(act, heard[index])));
  const [known = UNREAD] = highest(begun, (one) => one.heard.length);
  let { mind, grid } = known;
  for (const act of heard.slice(known.heard.length)) {
    if (act.type === 'say') {
      mind = hear(mind, act.text);
      continue;
    }
    const { piece, cell } = act;
    // A move that no clue called for was made by whoever had this seat before, and it stands.
    if (mind.grid[piece] === grid[piece]) mind = { ...mind, grid: { ...mind.grid, [piece]: cell } };
    grid = { ...grid, [piece]: cell };
  }
  readings.delete(known);
  readings.set({ heard, mind, grid }, null);
  return mind;
}

export function build(bench: Pick<OwnBench, 'grid' | 'acts'>, seat: Seat, director: Seat): Decision<Move> {
  const { acts } = bench;
  const heard = acts.filter((act): act is Heard => act.type === 'move' || (act.type === 'say' && act.by === director));
  const { grid, question, isPraised, isApproved } = mindAfter(heard);
  const astray = PIECES.filter((piece) => bench.grid[piece] !== grid[piece]);
  const piece = astray.find((one) => grid[one] === null) ?? astray[0];
  if (piece) return { type: 'move', piece, cell: grid[piece] };

  const isDone = PIECES.every((one) => grid[one] !== null) && (question === null || question.text === WHAT_NEXT);
  if (isDone && isApproved) return READY;

  // It answers each message once, so it never talks to itself.
  const talk = acts.filter((act) => act.type === 'say').filter(({ by }) => by === seat || by === director);
  const isIdle = !isPraised && heard.at(-1)?.type === 'say';
  const text = isDone ? ALL_PLACED : (question?.text ?? (isIdle && NOTHING_MOVED));
  if (!text || talk.at(-1)?.by !== director) return null;
  const repeats = talk.filter(({ by }) => by === seat).slice(-MOST_REPEATS);
  const isStuck = !isDone && repeats.filter((earlier) => earlier.text.startsWith(text)).length === MOST_REPEATS;
  return { type: 'say', text: isStuck ? `${text} ${STILL_LOST}` : text };
}
