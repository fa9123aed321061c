/** Finds the squares that fit some phrases. */
import { highest } from '#base';
import { type Cell, type Grid, type Piece, type Size, stepsBetween } from '../../cards/grid.ts';
import {
  AXES,
  along,
  distanceTo,
  edgesTouched,
  fitsFigure,
  halfAt,
  inRegions,
  isMidway,
  isWholeLine,
  onSides,
  reflected,
  varies,
} from './geometry.ts';
import { type Anchor, type Figure, has, isRelative, only, type Phrase, says } from './phrases.ts';
import { relating } from './relations.ts';

/** How a piece came to be where it is. */
interface LastMove {
  readonly from: Cell | null;
  /** What it was measured from: a landmark's square, or its own last one. */
  readonly pivot: Cell | null;
  /** The other squares that an earlier, vaguer clue allowed. */
  readonly rivals: readonly Cell[];
  /** The clue that moved it, which "no, I meant below" amends. */
  readonly clue: readonly Phrase[];
}

export interface Position {
  readonly size: Size;
  readonly grid: Grid;
  /** As it was when the message began. */
  readonly before: Grid;
  readonly lastMoves: Readonly<Partial<Record<Piece, LastMove>>>;
}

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
  // In "one left of A and one right and one down from D", A has had its say about that axis.
  const [phrase, before] = [phrases[index], phrases.slice(0, index).findLast(({ kind }) => kind === 'step')];
  const repeatsAxis = phrase?.kind === 'step' && before?.kind === 'step' && before.axis === phrase.axis;
  const following = search(1, repeatsAxis ? ['and'] : []);
  return following ?? search(-1, ['and']) ?? search(1, ['and']) ?? search(-1, all) ?? search(1, all);
}

function byAnchor(phrases: readonly Phrase[]): Map<Anchor | undefined, Phrase[]> {
  const groups = new Map<Anchor | undefined, Phrase[]>();
  for (const [index, phrase] of phrases.entries()) {
    if (!isRelative(phrase)) continue;
    const anchor = anchorFor(phrases, index);
    const group: Phrase[] = groups.get(anchor) ?? only('hint', phrases);
    group.push(phrase);
    groups.set(anchor, group);
  }
  return groups;
}

/** Whether there is an anchor that no phrase is measured from. */
export function hasIdleAnchor(phrases: readonly Phrase[]): boolean {
  const used = byAnchor(phrases);
  return only('anchor', phrases).some(({ anchor }) => !used.has(anchor));
}

function originsOf(anchor: Anchor | undefined, group: readonly Phrase[], position: Position): readonly Cell[] {
  const { grid, before, lastMoves } = position;
  if (anchor === undefined || anchor === 'it') return [];
  if (typeof anchor !== 'string') return anchor;
  const left = lastMoves[anchor]?.from;
  let cell = grid[anchor];
  if (says(group, 'where')) cell = before[anchor] ?? cell ?? left ?? null;
  if (says(group, 'former')) cell = left ?? cell;
  return cell ? [cell] : [];
}

/** From an edge or a set of corners, a bare distance is counted from the nearest of its squares. */
function fitting(cells: readonly Cell[], origins: readonly Cell[], group: readonly Phrase[], size: Size): Cell[] {
  const relates = relating(group, size);
  const isAnyOrigin = origins.length === 1 || has(group, 'step');
  return cells.filter((cell) => {
    if (origins.length > 1 && origins.includes(cell)) return false;
    const from = isAnyOrigin ? origins : highest(origins, (origin) => -stepsBetween(origin, cell));
    return from.some((origin) => relates(cell, origin));
  });
}

function inFigure(
  cells: readonly Cell[],
  { shape, pieces }: Figure,
  phrases: readonly Phrase[],
  position: Position,
): Cell[] {
  const origins = pieces.map((anchor) => originsOf(anchor, [], position));
  // Between a piece and an edge, it is the edge's nearest square that counts.
  const squares = origins.flatMap((some) => highest(some, (cell) => -distanceTo(origins[0] ?? [], cell)).slice(0, 1));
  const [start, end] = squares;
  if (!start || !end) return [];
  // With no square between them, "the edge" is the line round the grid.
  if (shape === 'between' && Array.isArray(pieces[1]) && stepsBetween(start, end) === 1)
    return cells.filter((cell) => cell === end);
  if (shape === 'beyond' && says(phrases, 'equal'))
    return cells.filter((cell) => cell === reflected(start, end, position.size));
  return cells.filter((cell) => fitsFigure(cell, shape, squares));
}

/** In the middle both ways, or else one way. Where the middle has no left and right of its own, "middle left" is on the edge. */
function inTheMiddle(cells: readonly Cell[], phrases: readonly Phrase[], size: Size): Cell[] {
  const centrality = (cell: Cell) => AXES.filter((axis) => isMidway(axis, cell, size)).length;
  const midmost = (among: readonly Cell[]) => highest(among, centrality).filter((cell) => centrality(cell) > 0);
  const outer = only('side', phrases).filter(({ axis }) => !varies(axis, midmost(cells)));
  return midmost(onSides(cells, outer, size));
}

/** The squares that the grid's own features pick out of some: regions, then "middle", "end", sides and ordinals. */
export function placesOf(said: readonly Phrase[], size: Size, among = size.cells): Cell[] {
  const isInner = only('region', said).some((region) => region.cells.every((cell) => edgesTouched(cell, size) === 0));
  const phrases = said.map(
    (phrase): Phrase =>
      isInner && phrase.kind === 'region' && phrase.side ? { kind: 'side', ...phrase.side, isFar: false } : phrase,
  );
  let cells = inRegions(among, phrases);
  if (says(phrases, 'middle')) cells = inTheMiddle(cells, phrases, size);
  if (says(phrases, 'end')) cells = highest(cells, (cell) => edgesTouched(cell, size));
  const sides = only('side', phrases);
  cells = says(phrases, 'somewhere')
    ? cells.filter((cell) => sides.every((side) => halfAt(side, size).includes(cell)))
    : onSides(cells, sides, size);
  const [nth] = only('nth', phrases);
  if (!nth) return cells;
  const whole = placesOf(
    phrases.filter((phrase) => phrase !== nth),
    size,
  );
  // A piece's row is counted with that piece in it.
  const axis = says(phrases, 'horizontal') ? 1 : 0;
  const isShared = says(phrases, 'horizontal', 'vertical') && !has(phrases, 'step');
  const through = isShared
    ? whole.filter((cell) => cells.some((one) => along(axis, one) === along(axis, cell)))
    : whole;
  const counted = isWholeLine(through, size) && !says(phrases, 'empty') ? through : cells;
  // "The first square" of the whole grid is read like a page.
  if (cells.length === size.cells.length && nth.index === 0) return cells.slice(0, 1);
  if (varies(0, counted) && varies(1, counted)) return cells;
  const line = only('reading', phrases)[0]?.sign === -1 ? counted.toReversed() : counted;
  const isCountable = line.length === 1 || isWholeLine(line, size) || says(phrases, 'empty') || has(phrases, 'figure');
  return isCountable ? cells.filter((cell) => cell === line.at(nth.index)) : [];
}

/** The squares that fit phrases whose anchors are all known. */
export function cellsFor(
  phrases: readonly Phrase[],
  piece: Piece | null,
  position: Position,
  among = position.size.cells,
): Cell[] {
  const { grid, size } = position;
  const groups = [...byAnchor(phrases)].map(([anchor, group]) => ({
    group,
    origins: originsOf(anchor, group, position),
  }));
  const lastAnchor = only('anchor', phrases).slice(-1);
  const excepted = only('except', phrases).flatMap((except) =>
    cellsFor([...except.phrases, ...lastAnchor], piece, position),
  );
  const taken = says(phrases, 'empty')
    ? size.pieces.filter((other) => other !== piece).map((other) => grid[other])
    : [];
  const ruledOut = [...excepted, ...taken, piece && says(phrases, 'other') ? grid[piece] : null];

  let cells = among.filter((cell) => !ruledOut.includes(cell));
  for (const { group, origins } of groups) cells = fitting(cells, origins, group, size);
  for (const figure of only('figure', phrases)) cells = inFigure(cells, figure, phrases, position);
  cells = placesOf(phrases, size, cells);
  for (const { group, origins } of groups) {
    if (says(group, 'farthest', 'spaced')) cells = highest(cells, (cell) => distanceTo(origins, cell));
    else if (says(group, 'nearest') && !says(group, 'somewhere'))
      cells = highest(cells, (cell) => -distanceTo(origins, cell));
  }
  return cells;
}
