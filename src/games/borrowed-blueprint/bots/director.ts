/** The director bot. It gives one clue, watches for the move, and then corrects it or goes on. It answers when asked. */
import type { Decision } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { at, highest } from '../../../engine/lists.ts';
import { pick, type Random } from '../../../engine/random.ts';
import type { Move } from '../events.ts';
import { type Card, CORNERS, type Grid, offsetBetween, PIECES, type Piece, stepsBetween } from '../grid.ts';
import { landmarksOf, placesFor, type Style, stepsInWords } from '../language/phrasing.ts';
import { type Query, queryOf } from '../language/queries.ts';
import type { Act } from '../rules.ts';
import type { OwnBench } from '../view.ts';

const OPENINGS = ['# goes', 'Put #', '# is', 'Now # goes', 'Next, put #', '# sits'];
const PRAISE = ['', '', 'Good. ', 'Yes. ', 'Perfect. '];
const ENDINGS = ['All six are good. Done!', 'Perfect, we’re done.', 'That’s everything. Done!'];
const SIDES = 'Your left and right, as you see the grid.';
const takeOff = (piece: Piece) => `Take ${piece} off. `;

interface Sight {
  readonly cells: Card['cells'];
  readonly grid: Grid;
  readonly style: Style;
  readonly random: Random;
}

/** Mistakes come first, then whichever piece is nearest to a corner or to a piece that is right. */
function nextPiece({ cells, grid }: Sight, ineligible: readonly Piece[]): Piece | undefined {
  const known = [...CORNERS, ...landmarksOf(cells, grid).map(({ cell }) => cell)];
  const rest = PIECES.filter((piece) => grid[piece] !== cells[piece]);
  const pressing = highest(rest, (piece) => Number(grid[piece] !== null) - 2 * Number(ineligible.includes(piece)));
  return highest(pressing, (piece) => -Math.min(...known.map((cell) => stepsBetween(cell, cells[piece]))))[0];
}

function clue(piece: Piece, { cells, grid, style, random }: Sight): string {
  const landmarks = landmarksOf(cells, grid).filter((landmark) => landmark.piece !== piece);
  const place = pick(placesFor(cells[piece], landmarks, style), random);
  return `${pick(OPENINGS, random).replace('#', piece)} ${place}.`;
}

/** A near miss is nudged. After a question, or a wild miss, the place is told afresh. */
function instruction(piece: Piece, sight: Sight, mayNudge: boolean): string {
  const { cells, grid } = sight;
  const [own, target] = [grid[piece], cells[piece]];
  const intruder = PIECES.find((other) => other !== piece && grid[other] === target);
  const clearing = intruder ? takeOff(intruder) : '';
  const isNear = mayNudge && own && stepsBetween(own, target) <= 2;
  return (
    clearing + (isNear ? `Almost. Move ${piece} ${stepsInWords(offsetBetween(own, target))}.` : clue(piece, sight))
  );
}

function answer({ topic, piece }: Query, next: Piece | undefined, lastMoved: Piece | undefined, sight: Sight): string {
  const { cells, grid, random } = sight;
  if (topic === 'sides') return SIDES;
  const onward = next ? instruction(next, sight, false) : pick(ENDINGS, random);
  if (topic === 'count' && next) return `${PIECES.length - landmarksOf(cells, grid).length} more to go. ${onward}`;
  const asked = piece ?? (topic === 'check' ? lastMoved : undefined);
  if (!asked) return onward;
  return grid[asked] === cells[asked] ? `${asked} is good. ${onward}` : instruction(asked, sight, false);
}

export function direct(bench: OwnBench, card: Card, seat: Seat, style: Style, random: Random): Decision<Move> {
  const { grid, acts, ineligible, choicesOwed } = bench;
  const sight = { cells: card.cells, grid, style, random };
  const eligible = PIECES.filter((piece) => !ineligible.includes(piece));
  if (choicesOwed > 0 && eligible.length > 0) {
    return {
      type: 'forfeit',
      piece: at(
        highest(eligible, (piece) => Number(grid[piece] !== card.cells[piece])),
        0,
      ),
    };
  }

  const spoke = acts.findLastIndex((act) => act.type === 'say' && act.by === seat);
  const since = acts.slice(spoke + 1);
  const next = nextPiece(sight, ineligible);
  const lastMoved = acts.findLast((act) => act.type === 'move')?.piece;
  const query = since.map((act) => (act.type === 'say' ? queryOf(act.text) : null)).findLast(Boolean);
  if (query) return { type: 'say', text: answer(query, next, lastMoved, sight) };

  // Taking a piece off when told to is half a job: the clue that came with it is still to be followed.
  const told = acts[spoke];
  const isNews = (act: Act) =>
    act.type === 'move' && (act.cell || told?.type !== 'say' || !told.text.includes(takeOff(act.piece)));
  if (told && !since.some(isNews)) return null;
  if (!next) return { type: 'say', text: pick(ENDINGS, random) };
  const isPleased = lastMoved !== undefined && grid[lastMoved] === card.cells[lastMoved];
  return { type: 'say', text: (isPleased ? pick(PRAISE, random) : '') + instruction(next, sight, true) };
}
