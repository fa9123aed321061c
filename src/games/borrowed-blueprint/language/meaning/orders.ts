/** From phrases to orders: one for each piece, with "it" and "them" replaced by what they stand for. */
import { type Cell, type Grid, type Piece, placedOn, type Size } from '../../cards/grid.ts';
import { clausesOf } from './clauses.ts';
import { corrected } from './corrections.ts';
import { spreadOut } from './groups.ts';
import { anchoredAt, has, landmarksIn, locates, type Order, only, type Phrase, says } from './phrases.ts';
import { withRoles, withStartingPoints } from './roles.ts';

export interface Context {
  readonly size: Size;
  readonly grid: Grid;
  /** The pieces spoken of, the latest first. */
  readonly recent: readonly Piece[];
  /** The piece that the builder has just asked about. */
  readonly asked: Piece | null;
}

function withoutPronouns(phrases: readonly Phrase[], piece: Piece | null, recent: readonly Piece[]): Phrase[] {
  const others = [...new Set(recent)].filter((other) => other !== piece);
  return phrases.map((phrase, index): Phrase => {
    const earlier = phrases.slice(0, index);
    const it = landmarksIn(earlier).at(-1) ?? others[0] ?? 'it';
    if (phrase.kind === 'except') {
      return { ...phrase, phrases: withoutPronouns(phrase.phrases, piece, it === 'it' ? [] : [it]) };
    }
    if (phrase.kind === 'anchor' && phrase.anchor === 'it') {
      const isOwn = says(earlier.slice(-1), 'where', 'former') && !says(earlier, 'oust');
      if (isOwn && piece) return anchoredAt(piece);
      return only('anchor', earlier).findLast(({ anchor }) => anchor !== 'it') ?? anchoredAt(it);
    }
    if (phrase.kind !== 'figure') return phrase;
    const them = others.slice(0, phrase.shape === 'rectangle' ? 3 : 2);
    const pieces = phrase.pieces.length > 0 ? phrase.pieces.map((one) => (one === 'it' ? it : one)) : them;
    return { ...phrase, pieces };
  });
}

/** "Slide D to the left end of its row", and "no, the square above that". */
function withOwnSquare({ phrases, isNamed }: Omit<Order, 'previous'>, own: Cell): readonly Phrase[] {
  if (landmarksIn(phrases).length > 0) return phrases;
  return phrases.map((phrase, index) => {
    const isOwn =
      phrase.kind === 'anchor' &&
      phrase.anchor === 'it' &&
      (!isNamed || says(phrases.slice(index - 1, index), 'horizontal', 'vertical'));
    return isOwn ? anchoredAt([own]) : phrase;
  });
}

/** "B just left of A and C just right of it": a step that would undo the last one starts from the same landmark. */
function sharedLandmark(phrases: readonly Phrase[], last: Order | undefined): Piece[] {
  const [[step, ...more], [lastStep, ...lastMore]] = [only('step', phrases), only('step', last?.phrases ?? [])];
  if (!last || !step || !lastStep || more.length + lastMore.length > 0) return [];
  const undoes =
    step.axis === lastStep.axis && step.sign === -lastStep.sign && (step.count ?? 1) === (lastStep.count ?? 1);
  return undoes ? landmarksIn(last.phrases).slice(0, 1) : [];
}

/** "And C on the other side" crosses the last clue's landmark. "Take A off and put C there" is where A was. */
function withLastPlace(phrases: readonly Phrase[], last: Order | undefined): readonly Phrase[] {
  if (last?.piece && says(last.phrases, 'off') && says(phrases, 'there') && !locates(phrases)) {
    return [...phrases, { kind: 'relation', relation: 'where' }, anchoredAt(last.piece)];
  }
  if (!says(phrases, 'flip') || says(phrases, 'grid') || landmarksIn(phrases).length > 0) return phrases;
  return [...phrases.filter(({ kind }) => kind !== 'anchor'), ...only('anchor', last?.phrases ?? [])];
}

/** One order for each piece that the message is about, in the order spoken. */
export function ordersOf(message: readonly Phrase[], { size, grid, recent, asked }: Context): Order[] {
  const topics = only('topic', message).map(({ piece }) => piece);
  const clauses = clausesOf(withRoles(message, grid, size), asked ?? recent[0] ?? null, asked !== null);
  const orders: Order[] = [];
  for (const { piece, phrases, isNamed } of spreadOut(corrected(withStartingPoints(clauses, grid)), topics[0], size)) {
    const ordered = orders.flatMap((order) => order.piece ?? []).reverse();
    const spoken = [...sharedLandmark(phrases, orders.at(-1)), ...ordered];
    // "Same row" and "the other side" can only look back, even to an earlier message.
    const earlier = says(phrases, 'horizontal', 'vertical', 'flip', 'likewise', 'more')
      ? [...spoken, ...recent]
      : spoken;
    const previous = earlier.find((other) => other !== piece) ?? null;
    const own = piece && spoken.length + topics.length === 0 ? grid[piece] : null;
    // With two pieces on the grid, "them" can only be those.
    const pair = has(phrases, 'figure') && placedOn(grid).length === 2 ? placedOn(grid) : [];
    const inMind = [...topics, ...spoken, ...(asked ? [asked] : []), ...recent, ...pair];
    const whole = own ? withOwnSquare({ piece, phrases, isNamed }, own) : withLastPlace(phrases, orders.at(-1));
    const resolved = withoutPronouns(whole, piece, inMind);
    // "Just right of A" is not about A, even when A was the last piece spoken of.
    const isOwnLandmark = piece && !isNamed && landmarksIn(phrases).includes(piece);
    orders.push({ piece: isOwnLandmark ? null : piece, phrases: resolved, previous, isNamed });
  }
  return orders;
}
