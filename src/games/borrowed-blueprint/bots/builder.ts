/** The builder bot. It never sees the card: it replays its director's messages, and makes the grid match them. */
import QuickLRU from 'quick-lru';
import { type Decision, READY } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import type { Move } from '../events.ts';
import { type Cell, EMPTY_GRID, PIECES, type Piece } from '../grid.ts';
import { hear } from '../language/builder.ts';
import { type Mind, startingFrom } from '../language/mind.ts';
import { ALL_PLACED, WHAT_NEXT } from '../language/questions.ts';
import type { OwnBench } from '../view.ts';

/** After asking the same thing this often in a row, it waits in silence, so that no two bots can talk for ever. */
const MOST_REPEATS = 3;

/** What the builder goes by: its director's messages, and the moves made from its seat. */
type Heard = string | readonly [Piece, Cell | null];

/** Only a short cut. Without it, every decision would parse the whole round's talk again. */
const minds = new QuickLRU<string, Mind>({ maxSize: 200 });
/** The acts that may have come since a mind was last worked out. */
const LOOK_BACK = 4;

function mindAfter(heard: readonly Heard[]): Mind {
  const keyOf = (length: number) => JSON.stringify(heard.slice(0, length));
  const known =
    range(LOOK_BACK)
      .map((back) => heard.length - back)
      .find((length) => length > 0 && minds.has(keyOf(length))) ?? 0;
  let mind = minds.get(keyOf(known)) ?? startingFrom(EMPTY_GRID);
  let grid = EMPTY_GRID;
  for (const [index, act] of heard.entries()) {
    if (typeof act === 'string') {
      if (index >= known) mind = hear(mind, act);
      continue;
    }
    const [piece, cell] = act;
    // A move that no clue called for was made by whoever had this seat before, and it stands.
    if (index >= known && mind.grid[piece] === grid[piece]) mind = { ...mind, grid: { ...mind.grid, [piece]: cell } };
    grid = { ...grid, [piece]: cell };
  }
  minds.set(keyOf(heard.length), mind);
  return mind;
}

function mindOf({ acts }: OwnBench, director: Seat): Mind {
  return mindAfter(
    acts.flatMap((act): Heard[] => {
      if (act.type === 'move') return [[act.piece, act.cell]];
      return act.type === 'say' && act.by === director ? [act.text] : [];
    }),
  );
}

export function build(bench: OwnBench, seat: Seat, director: Seat): Decision<Move> {
  const { grid, question, isApproved } = mindOf(bench, director);
  const astray = PIECES.filter((piece) => bench.grid[piece] !== grid[piece]);
  const piece = astray.find((one) => grid[one] === null) ?? astray[0];
  if (piece) return { type: 'move', piece, cell: grid[piece] };

  const isFull = PIECES.every((one) => grid[one] !== null);
  const isOpen = question !== null && question.text !== WHAT_NEXT;
  const talk = bench.acts.filter((act) => act.type === 'say').filter(({ by }) => by === seat || by === director);
  const said = talk.filter(({ by }) => by === seat).map(({ text }) => text);
  // Once it has asked whether all is well, any reply that changes nothing will do.
  if (isFull && !isOpen && (isApproved || (question && said.at(-1) === ALL_PLACED))) return READY;

  const text = isFull && !isOpen ? ALL_PLACED : question?.text;
  const isStale = said.length >= MOST_REPEATS && said.slice(-MOST_REPEATS).every((earlier) => earlier === text);
  return text && talk.at(-1)?.by === director && !isStale ? { type: 'say', text } : null;
}
