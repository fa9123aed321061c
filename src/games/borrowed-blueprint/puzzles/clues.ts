/** Clues as meanings, which any language can put into words, and the search for the layouts that fit them. */
import { at, firstHighest, isSame, type Random, shuffled, tabulate } from '#base';
import { freshCard } from '../cards/fresh.ts';
import { type Card, type Cell, CLASSIC, type Offset, offsetBetween, type Piece } from '../cards/grid.ts';
import { featureAt, type Leg, landmarksOf, type Place, placesAt } from '../language/meaning/places.ts';

export type Layout = Card['cells'];

export interface Clue {
  readonly piece: Piece;
  readonly place: Place;
}

/** Something that must hold, once all of its pieces are down. */
interface Condition {
  readonly pieces: readonly Piece[];
  holds(layout: Layout): boolean;
}

const FEATURES = CLASSIC.cells.map((cell) => featureAt(cell, CLASSIC));

export function dealLayout(random: Random): Layout {
  return freshCard(random, 'any', CLASSIC).cells;
}

/** The pieces that a clue counts from. With none, it names a square outright. */
export function landmarksIn({ place }: Clue): Piece[] {
  if (place.kind === 'between') return [place.one, place.other];
  return 'landmark' in place ? [place.landmark] : [];
}

export const piecesIn = (clue: Clue) => [clue.piece, ...landmarksIn(clue)];
export const isOutright = (clue: Clue) => landmarksIn(clue).length === 0;

/** All that a director could say of a layout, shuffled. Of two pieces that can each be told from the other, one is. */
export function trueClues(layout: Layout, random: Random): Clue[] {
  const landmarks = landmarksOf(layout, layout);
  const clues = landmarks.flatMap(({ piece, cell }) => {
    const others = landmarks.filter((landmark) => landmark.piece !== piece);
    return placesAt(cell, others, CLASSIC).map((place) => ({ piece, place }));
  });
  const byPieces = new Map(shuffled(clues, random).map((clue) => [piecesIn(clue).sort().join(), clue]));
  return shuffled([...byPieces.values()], random);
}

function offsetOf(legs: readonly Leg[]): Offset {
  const far = (way: Leg['way']) => legs.find((leg) => leg.way === way)?.count ?? 0;
  return [far('right') - far('left'), far('down') - far('up')];
}

function conditionOf(clue: Clue): Condition {
  const { piece, place } = clue;
  const pieces = piecesIn(clue);
  const isAt = (from: Cell, to: Cell, [across, down]: Offset) => {
    const offset = offsetBetween(from, to);
    return offset[0] === across && offset[1] === down;
  };
  if (place.kind === 'between') {
    const holds = (layout: Layout) => {
      const step = offsetBetween(layout[place.one], layout[piece]);
      return Math.abs(step[0]) + Math.abs(step[1]) === 1 && isAt(layout[piece], layout[place.other], step);
    };
    return { pieces, holds };
  }
  if ('landmark' in place) {
    const offset = offsetOf('leg' in place ? [place.leg] : place.legs);
    return { pieces, holds: (layout) => isAt(layout[place.landmark], layout[piece], offset) };
  }
  const square = CLASSIC.cells[FEATURES.findIndex((feature) => feature.kind === place.kind && isSame(feature, place))];
  return { pieces, holds: (layout) => layout[piece] === square };
}

/** Each piece with the conditions that it completes. Those that complete most go first, so that dead ends are short. */
function planFor(conditions: readonly Condition[]) {
  const down: Piece[] = [];
  return CLASSIC.pieces.map(() => {
    const about = (piece: Piece) => conditions.filter(({ pieces }) => pieces.includes(piece));
    const due = (piece: Piece) =>
      about(piece).filter(({ pieces }) => pieces.every((one) => one === piece || down.includes(one)));
    const rest = CLASSIC.pieces.filter((piece) => !down.includes(piece));
    const piece = firstHighest(rest, (one) => due(one).length * conditions.length + about(one).length);
    const step = { piece, due: due(piece) };
    down.push(piece);
    return step;
  });
}

/** Tries each piece in every free square, until a whole layout meets the conditions. */
function search(conditions: readonly Condition[]): Layout | null {
  const plan = planFor(conditions);
  const layout = tabulate(CLASSIC.pieces, () => at(CLASSIC.cells, 0));
  const taken: Cell[] = [];
  function canFinish(): boolean {
    const step = plan[taken.length];
    if (!step) return true;
    return CLASSIC.cells.some((cell) => {
      layout[step.piece] = cell;
      if (taken.includes(cell) || !step.due.every(({ holds }) => holds(layout))) return false;
      taken.push(cell);
      if (canFinish()) return true;
      taken.pop();
      return false;
    });
  }
  return canFinish() ? layout : null;
}

/** A layout that fits the clues too, with some of these pieces elsewhere. `null` proves that there is none. */
export function otherLayout(clues: readonly Clue[], card: Layout, pieces = CLASSIC.pieces): Layout | null {
  const differs = (layout: Layout) => pieces.some((piece) => layout[piece] !== card[piece]);
  return search([...clues.map(conditionOf), { pieces, holds: differs }]);
}

export function pins(clues: readonly Clue[], card: Layout): boolean {
  return otherLayout(clues, card) === null;
}
