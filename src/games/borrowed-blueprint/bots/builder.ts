/** The builder bot. It never sees the card: it replays its director's messages, and makes the grid match them. */
import { type Decision, READY } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Move } from '../events.ts';
import { EMPTY_GRID, PIECES } from '../grid.ts';
import { hear, type Mind, startingFrom } from '../language/builder.ts';
import { ALL_PLACED, WHAT_NEXT } from '../language/questions.ts';
import type { OwnBench } from '../view.ts';

/** After asking the same thing this often in a row, it waits in silence, so that no two bots can talk for ever. */
const MOST_REPEATS = 3;

function mindOf({ acts }: OwnBench, director: Seat): Mind {
  let mind = startingFrom(EMPTY_GRID);
  let grid = EMPTY_GRID;
  for (const act of acts) {
    if (act.type === 'say' && act.by === director) mind = hear(mind, act.text);
    if (act.type !== 'move') continue;
    // A move that no clue called for was made by whoever had this seat before, and it stands.
    if (mind.grid[act.piece] === grid[act.piece]) mind = { ...mind, grid: { ...mind.grid, [act.piece]: act.cell } };
    grid = { ...grid, [act.piece]: act.cell };
  }
  return mind;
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
