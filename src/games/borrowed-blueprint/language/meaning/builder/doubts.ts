/** When the builder can't account for all of a message, it moves nothing, and asks whether its best guess is right. */
import { differing } from '../../../cards/grid.ts';
import { isSorry } from '../corrections.ts';
import { has, isLocating, landmarksIn, locates, movesAPiece, type Order, only, type Phrase, says } from '../phrases.ts';
import { withRoles } from '../roles.ts';
import { hasIdleAnchor } from '../solver.ts';
import type { Knowledge } from './knowledge.ts';

/** A longer guess would not fit in a message. */
const MOST_OFFERED = 6;

/** A message, the orders made of it, and what the builder knew when it came. */
interface Heard {
  readonly message: readonly Phrase[];
  readonly orders: readonly Order[];
  readonly known: Knowledge;
}

const isNudge = (phrases: readonly Phrase[]) => has(phrases, 'step') && !has(phrases, 'anchor', 'region', 'side');

const goesBack = (phrases: readonly Phrase[]) =>
  !has(phrases, 'anchor', 'step') && only('onward', phrases).some(({ steps }) => steps < 0);

/** Each finds a part of an order that no reading would take any notice of. */
const LEFT_OUT: readonly ((order: Order, heard: Heard) => boolean)[] = [
  // "B top left, as far as A": nothing is measured from A.
  ({ phrases }) =>
    !says(phrases, 'swap', 'clockwise', 'anticlockwise', 'flip') &&
    !has(phrases, 'onward', 'except') &&
    hasIdleAnchor(phrases),
  // "Move A one down, B too"
  ({ piece, phrases, isNamed }, { orders }) =>
    isNamed &&
    !locates(phrases) &&
    !has(phrases, 'signal') &&
    !orders.some((other) => movesAPiece(other) && [other.piece, ...landmarksIn(other.phrases)].includes(piece)),
  // "Swap A and B in the top row". "A where B is, and vice versa" only says the swap again, if A has a square to give.
  ({ piece, phrases }, { known }) => {
    const isSaidAgain = (phrase: Phrase) => piece && known.grid[piece] && says([phrase], 'where');
    return says(phrases, 'off', 'swap') && locates(phrases.filter((one) => one.kind !== 'anchor' && !isSaidAgain(one)));
  },
  // "Flip A left to right"
  ({ phrases }) => says(phrases, 'swap') && has(phrases, 'reading'),
  // "Don't move A one left"
  ({ phrases }) => says(phrases, 'stay') && isNudge(phrases),
  // "A top left is wrong", "A top left. Undo."
  ({ phrases }) => locates(phrases) && says(phrases.slice(phrases.findLastIndex(isLocating)), 'wrong', 'undo'),
  // "All three go left"
  (order) => says(order.phrases, 'all') && !order.isNamed && movesAPiece(order),
  // "Just left of just left of F": a thing said twice counts once.
  ({ phrases }) => {
    const anchor = phrases.findIndex(({ kind }) => kind === 'anchor');
    const legs = anchor < 0 ? [] : only('step', phrases.slice(0, anchor));
    return !says(phrases, 'more') && new Set(legs.map((leg) => JSON.stringify(leg))).size < legs.length;
  },
  // "Opposite the square between A and B"
  ({ phrases }) =>
    has(phrases, 'figure') &&
    !has(phrases, 'anchor') &&
    says(phrases, 'knight', 'opposite', 'mirror', 'flip', 'farthest'),
  // "One left of D, and then one more"
  ({ phrases }) => has(phrases, 'onward') && has(phrases, 'step', 'region', 'side', 'figure', 'nth'),
  // "Under A, and then one more down"
  ({ phrases }) => {
    const [first, second] = only('step', phrases);
    if (!first || !second || first.count !== null || first.axis !== second.axis || !says(phrases, 'more')) return false;
    const between = phrases.slice(phrases.indexOf(first), phrases.indexOf(second));
    return second.count !== null && only('break', between).some(({ mark }) => mark === 'and');
  },
  // Only the corners go round.
  ({ phrases }) =>
    says(phrases, 'clockwise', 'anticlockwise') && (has(phrases, 'side', 'step') || !has(phrases, 'region')),
  // "As far from A as B is"
  ({ phrases }) => says(phrases, 'equal') && !says(phrases, 'flip') && !has(phrases, 'figure'),
  // "The same for B", with nothing to repeat
  ({ phrases }) => says(phrases, 'likewise') && !locates(phrases),
];

/** Each finds an order that reads whole, but may be about another piece, or be counted from another square. */
const UNSURE: readonly ((order: Order, heard: Heard) => boolean)[] = [
  // "Now the bottom right corner" may be for the next piece.
  ({ piece, phrases }, { message, known }) =>
    Boolean(piece && known.grid[piece] && !known.question?.piece) &&
    has(phrases, 'anchor', 'region', 'side', 'figure') &&
    !(objects(message) || has(message, 'subject', 'group') || says(message, 'other', 'undo', 'swap', 'all')),
  // After "good", "one left!" and "two down!" may be the score.
  ({ isNamed }, { message, known }) =>
    known.isPraised && !isNamed && !objects(message) && !has(message, 'subject', 'group'),
  // After "does it go there?", "no, one lower" may be counted from there or from where the piece is.
  ({ piece, phrases, isNamed }, { known }) =>
    Boolean(piece && known.grid[piece] && known.question?.offer?.[piece]) && !isNamed && isNudge(phrases),
  // After "too far", "back one" may be the same correction again.
  ({ piece, phrases }, { known }) => goesBack(phrases) && goesBack((piece && known.lastMoves[piece]?.clue) || []),
  // "That" may be an empty square that was spoken of.
  (_, { message }) => says(message, 'nothing') && only('anchor', message).some(({ anchor }) => anchor === 'it'),
];

/** Whether to ask about a message that would move a piece, though the grammar took all of its words. */
export function isInDoubt(message: readonly Phrase[], orders: readonly Order[], known: Knowledge): boolean {
  const heard = { message, orders, known };
  const isTakenBack = message.findLast((phrase) => isSorry(phrase) || phrase.kind !== 'break')?.kind === 'break';
  const isTied = has(withRoles(message, known.grid, known.size), 'group');
  return isTakenBack || isTied || [...LEFT_OUT, ...UNSURE].some((finds) => orders.some((order) => finds(order, heard)));
}

/** Leaves everything as it was at the `start`, and offers the moves that led to the `guess`. */
export function checking(
  start: Knowledge,
  guess: Knowledge,
  orders: readonly Order[],
  strays: readonly string[],
): Knowledge {
  const moving = differing(guess.grid, start.grid);
  const piece = moving[0] ?? orders.find(({ isNamed }) => isNamed)?.piece ?? start.open[0]?.piece ?? null;
  // What we didn't follow may have been a piece's name, so "it" no longer means the last piece.
  const unsure = { ...start, recent: [] };
  const offer = Object.fromEntries(moving.length > MOST_OFFERED ? [] : moving.map((one) => [one, guess.grid[one]]));
  if (strays.some((word) => word.includes('█'))) return { ...unsure, question: { kind: 'blacked-out', piece, offer } };
  return { ...unsure, question: { kind: 'not-followed', piece, offer, word: strays[0] } };
}

export const objects = (message: readonly Phrase[]) => message.some(isSorry) || says(message, 'not', 'wrong');

/** Whether a message passes the whole grid. "A is good" passes only A, and "not done" and "good, no wait" nothing. */
export function approves(message: readonly Phrase[]): boolean {
  const lastNamed = message.findLastIndex((phrase) => phrase.kind === 'subject' && phrase.pieces.length > 0);
  const fullStop = message.findIndex(
    (phrase, index) => index > lastNamed && phrase.kind === 'break' && phrase.mark === '.',
  );
  const closing = lastNamed < 0 ? message : message.slice(fullStop < 0 ? message.length : fullStop);
  return says(closing, 'yes') && !objects(message);
}
