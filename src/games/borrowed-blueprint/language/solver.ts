/** Finds the squares that an order could mean. */
import { highest } from '../../../engine/lists.ts';
import {
  CELLS,
  type Cell,
  cellAt,
  columnOf,
  type Grid,
  offsetBetween,
  PIECES,
  type Piece,
  rowOf,
  SIDE,
  stepsBetween,
} from '../grid.ts';
import { edgesTouched, fitsFigure, halfAt, onSides, reflected, relates, varies } from './geometry.ts';
import {
  type Anchor,
  anchoredAt,
  has,
  landmarksIn,
  type Order,
  only,
  type Phrase,
  says,
  sidesAsSteps,
} from './meaning.ts';

/** How a piece came to be where it is. */
export interface Trail {
  readonly from: Cell | null;
  /** What it was measured from: a landmark's square, or its own last one. */
  readonly pivot: Cell | null;
  /** The other squares that an earlier, vaguer clue allowed. */
  readonly rivals: readonly Cell[];
}

export interface Scene {
  readonly grid: Grid;
  /** As it was when the message began. */
  readonly before: Grid;
  readonly trails: Readonly<Partial<Record<Piece, Trail>>>;
}

const isRelative = ({ kind }: Phrase) => kind === 'step' || kind === 'distance' || kind === 'relation';

/** The anchor that a relative phrase is measured from: the next in its chunk, or else the nearest one outside it. */
function anchorFor(phrases: readonly Phrase[], index: number): Anchor | undefined {
  const search = (way: 1 | -1, crossing: readonly string[]) => {
    for (let place = index + way; ; place += way) {
      const phrase = phrases[place];
      if (phrase?.kind === 'anchor') return phrase.anchor;
      if (!phrase || (phrase.kind === 'break' && !crossing.includes(phrase.mark))) return undefined;
    }
  };
  const all = ['and', ',', '.'];
  return search(1, []) ?? search(-1, ['and']) ?? search(1, ['and']) ?? search(-1, all) ?? search(1, all);
}

function byAnchor(phrases: readonly Phrase[]): Map<Anchor | undefined, Phrase[]> {
  const groups = new Map<Anchor | undefined, Phrase[]>();
  for (const [index, phrase] of phrases.entries()) {
    if (!isRelative(phrase)) continue;
    const anchor = anchorFor(phrases, index);
    groups.set(anchor, [...(groups.get(anchor) ?? only('hint', phrases)), phrase]);
  }
  return groups;
}

function originsOf(
  anchor: Anchor | undefined,
  group: readonly Phrase[],
  { grid, before, trails }: Scene,
): readonly Cell[] {
  if (anchor === undefined || anchor === 'it') return [];
  if (typeof anchor !== 'string') return anchor;
  const left = trails[anchor]?.from;
  let cell = grid[anchor];
  if (says(group, 'where')) cell = before[anchor] ?? cell ?? left ?? null;
  if (says(group, 'former')) cell = left ?? cell;
  return cell ? [cell] : [];
}

/** From an edge or a set of corners, a bare distance is counted from the nearest of its squares. */
function fitsGroup(cell: Cell, origins: readonly Cell[], group: readonly Phrase[]): boolean {
  if (origins.length > 1 && origins.includes(cell)) return false;
  const from = has(group, 'step') ? origins : highest(origins, (origin) => -stepsBetween(origin, cell));
  return from.some((origin) => relates(cell, origin, group));
}

function distanceTo(origins: readonly Cell[], cell: Cell): number {
  return Math.min(...origins.map((origin) => Math.hypot(...offsetBetween(origin, cell))));
}

/** The squares that the grid's own features pick out of some: regions, then "middle", "end", sides and ordinals. */
export function placesOf(phrases: readonly Phrase[], among: readonly Cell[] = CELLS): Cell[] {
  let cells = among.filter((cell) => only('region', phrases).every((region) => region.cells.includes(cell)));
  if (says(phrases, 'middle'))
    cells = highest(cells, (cell) => -edgesTouched(cell)).filter((cell) => edgesTouched(cell) < 2);
  if (says(phrases, 'end')) cells = highest(cells, edgesTouched);
  const sides = only('side', phrases);
  cells = says(phrases, 'somewhere')
    ? cells.filter((cell) => sides.every((side) => halfAt(side).includes(cell)))
    : onSides(cells, sides);
  const [nth] = only('nth', phrases);
  if (!nth || (varies(0, cells) && varies(1, cells))) return cells;
  return cells.length === 1 || cells.length === SIDE || says(phrases, 'empty')
    ? cells.filter((cell) => cell === cells.at(nth.index))
    : [];
}

/** The squares that fit phrases whose anchors are all known. */
function cellsFor(phrases: readonly Phrase[], piece: Piece, scene: Scene): Cell[] {
  const { grid } = scene;
  const groups = [...byAnchor(phrases)].map(([anchor, group]) => ({ group, origins: originsOf(anchor, group, scene) }));
  const lastAnchor = only('anchor', phrases).slice(-1);
  const excepted = only('except', phrases).flatMap((except) =>
    cellsFor([...except.phrases, ...lastAnchor], piece, scene),
  );
  const squaresOf = (pieces: readonly (Piece | 'it')[]) =>
    pieces.flatMap((one) => (one === 'it' ? null : grid[one]) ?? []);
  const taken = says(phrases, 'empty') ? squaresOf(PIECES.filter((other) => other !== piece)) : [];

  let cells = placesOf(
    phrases,
    CELLS.filter(
      (cell) =>
        ![...excepted, ...taken].includes(cell) &&
        !(says(phrases, 'other') && cell === grid[piece]) &&
        groups.every(({ group, origins }) => fitsGroup(cell, origins, group)) &&
        only('figure', phrases).every(({ shape, pieces }) => fitsFigure(cell, shape, squaresOf(pieces))),
    ),
  );
  for (const { group, origins } of groups) {
    if (says(group, 'farthest')) cells = highest(cells, (cell) => distanceTo(origins, cell));
    else if (says(group, 'nearest') && !says(group, 'somewhere'))
      cells = highest(cells, (cell) => -distanceTo(origins, cell));
  }
  return cells;
}

/** Reads "left" with nothing to be left of as "on the left". */
function stepsAsSides(phrases: readonly Phrase[]): Phrase[] {
  return phrases.flatMap((phrase): Phrase[] => {
    if (phrase.kind === 'step' && phrase.count === null && phrase.sign !== 0) {
      return [{ kind: 'side', axis: phrase.axis, sign: phrase.sign, isFar: true }];
    }
    return says([phrase], 'farthest', 'nearest', 'straight') ? [] : [phrase];
  });
}

const from = (anchor: Anchor, phrases: readonly Phrase[]) => [anchoredAt(anchor), ...phrases];

/** The ways to take an order, the likeliest first. They differ in what a phrase with no anchor is measured from. */
function readingsOf({ piece, phrases, previous }: Order & { piece: Piece }, { grid }: Scene): (readonly Phrase[])[] {
  if (has(phrases, 'anchor')) {
    const isAround =
      says(phrases, 'touch', 'diagonal', 'knight') && landmarksIn(phrases).length > 0 && !has(phrases, 'region');
    const isVague =
      only('step', phrases).every(({ count }) => count === null) && !says(phrases, 'just') && has(phrases, 'step');
    if (isAround && !says(phrases, 'opposite')) return [sidesAsSteps(phrases), phrases];
    return isVague ? [phrases, sidesAsSteps(phrases)] : [phrases];
  }
  if (!phrases.some(isRelative)) return [phrases];

  const own = grid[piece];
  const isPlaced = has(phrases, 'region', 'side', 'figure') || says(phrases, 'middle');
  const narrow = phrases.map((phrase) => (phrase.kind === 'step' && !isPlaced ? { ...phrase, isWide: false } : phrase));
  const opening = phrases.slice(0, phrases.findIndex(isRelative));
  const start = placesOf(opening);
  const isCounted = only('step', phrases).some(({ count }) => count !== null);
  return [
    ...(own ? [from([own], narrow)] : []),
    ...(start.length === 1 && isCounted ? [from(start, phrases.slice(opening.length))] : []),
    ...(!own && previous && (!isPlaced || !has(phrases, 'step')) ? [from(previous, phrases)] : []),
    ...(isPlaced || (!own && !previous) ? [stepsAsSides(phrases)] : []),
  ];
}

/** "One more", "back one", "the other way" and "undo" mean nothing without the piece's last move. */
function fromTrail({ piece, phrases }: Order & { piece: Piece }, { grid, trails }: Scene): Cell[] | null {
  const [own, { from: left = null, pivot = null } = {}] = [grid[piece], trails[piece]];
  const [onward] = only('onward', phrases);
  const [landmark] = landmarksIn(phrases);
  const centre = landmark ? grid[landmark] : pivot;
  let cell: Cell | null;
  if (onward && !has(phrases, 'step')) {
    const [across = 0, down = 0] = (own && pivot ? offsetBetween(pivot, own) : []).map(Math.sign);
    cell = own && pivot && cellAt(columnOf(own) + across * onward.steps, rowOf(own) + down * onward.steps);
  } else if (has(phrases, 'step', 'side', 'region', 'figure', 'distance')) return null;
  else if (says(phrases, 'flip') && own && centre && centre !== left) cell = reflected(own, centre);
  else if (has(phrases, 'relation')) return null;
  else if (says(phrases, 'reverse')) cell = own && pivot && reflected(own, pivot);
  else if (says(phrases, 'undo')) cell = left;
  else return null;
  return cell ? [cell] : [];
}

/** The squares that an order fits, whether or not they are free, in reading order. */
export function solve(order: Order & { piece: Piece }, scene: Scene): Cell[] {
  const { piece, phrases } = order;
  const readings = readingsOf(order, scene);
  const cells =
    fromTrail(order, scene) ??
    readings.map((reading) => cellsFor(reading, piece, scene)).find((fit) => fit.length > 0) ??
    [];
  const own = scene.grid[piece];
  const rivals = cells.filter((cell) => scene.trails[piece]?.rivals.includes(cell));
  if (says(phrases, 'other') && rivals.length > 0) return rivals;
  // "Slide B to the left edge" keeps it in its row.
  const slides = own && says(phrases, 'move') && cells.length === SIDE && varies(0, cells) !== varies(1, cells);
  return slides ? highest(cells, (cell) => -stepsBetween(own, cell)) : cells;
}

/** "B is left of A" said of a placed B and an unplaced A puts A to the right of B. */
export function inverted(
  { piece, phrases }: Order & { piece: Piece },
  missing: Piece,
): (Order & { piece: Piece }) | null {
  const isPlain =
    !has(phrases, 'region', 'figure', 'except', 'nth') && !says(phrases, 'move', 'where', 'former', 'farthest');
  if (!isPlain || landmarksIn(phrases).some((landmark) => landmark !== missing)) return null;
  const turned = sidesAsSteps(phrases).map((phrase): Phrase => {
    if (phrase.kind === 'anchor' && phrase.anchor === missing) return anchoredAt(piece);
    return phrase.kind === 'step' ? { ...phrase, sign: -phrase.sign } : phrase;
  });
  return { piece: missing, phrases: turned, previous: null, isNamed: true };
}
