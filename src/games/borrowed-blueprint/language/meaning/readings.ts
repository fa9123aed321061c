/** An order can often be taken in several ways. They are tried from the likeliest down, and the first that fits wins. */
import { highest } from '#base';
import { type Cell, type Piece, type Size, stepsBetween } from '../../cards/grid.ts';
import { carriedOn, isWholeLine, reflected, varies } from './geometry.ts';
import {
  type Anchor,
  anchoredAt,
  has,
  implied,
  isLocating,
  isRelative,
  landmarksIn,
  locates,
  only,
  PAUSE,
  type Phrase,
  type Step,
  says,
  sidesAsSteps,
  type Task,
} from './phrases.ts';
import { cellsFor, type Position, placesOf } from './solver.ts';
import { turnedReading } from './turns.ts';

type Reading = readonly Phrase[];

/** Nobody could follow a longer route, and trying every way to take one is slow. */
const MOST_LEGS = 6;

const from = (anchor: Anchor, phrases: Reading) => [anchoredAt(anchor), ...phrases];
const indexOf = (word: Parameters<typeof says>[1], phrases: Reading) =>
  phrases.findIndex((phrase) => says([phrase], word));
const withoutCorners = (phrases: Reading, { corners }: Size) =>
  phrases.filter((phrase) => phrase.kind !== 'region' || phrase.cells !== corners);

/** With nothing to be left of, "left" is "on the left", or else the way that "third" counts. */
function stepsAsSides(phrases: Reading, size: Size): Phrase[] {
  return phrases.flatMap((phrase): Phrase[] => {
    if (phrase.kind === 'step' && phrase.count === null && phrase.sign !== 0) {
      const { axis, sign } = phrase;
      const counts =
        has(phrases, 'nth') &&
        varies(
          axis,
          placesOf(
            phrases.filter(({ kind }) => kind !== 'nth'),
            size,
          ),
        );
      if (counts && has(phrases, 'region', 'side')) return [{ kind: 'reading', axis, sign }];
      return [{ kind: 'side', axis, sign, isFar: true }];
    }
    return says([phrase], 'farthest', 'nearest', 'straight') ? [] : [phrase];
  });
}

/** "From C: right, right, down". */
function tallied(phrases: Reading): Reading | null {
  const steps = only('step', phrases);
  const isRepeated = new Set(steps.map(({ axis, sign }) => `${axis}${sign}`)).size < steps.length;
  const first = phrases.findIndex(({ kind }) => kind === 'step');
  const follows = !has(phrases.slice(first), 'anchor');
  if (!isRepeated || !follows || says(phrases, 'just') || steps.some(({ count }) => count !== null)) return null;
  const counted = phrases.map((phrase) => (phrase.kind === 'step' ? { ...phrase, count: 1 } : phrase));
  return [...counted, { kind: 'hint', hint: 'more' }];
}

/** Beside a landmark, "on the left" may be the landmark's left or the grid's. */
function anchoredReadings(phrases: Reading, size: Size): Reading[] {
  const tally = tallied(phrases);
  if (tally) return [tally];
  const isAround = says(phrases, 'touch', 'diagonal', 'knight', 'mirror') && landmarksIn(phrases).length > 0;
  // Along a diagonal between two pieces, "next to" and "one step from" are corner to corner.
  const slanted: Reading[] = has(phrases, 'figure') ? [[...phrases, { kind: 'relation', relation: 'diagonal' }]] : [];
  if (isAround && !says(phrases, 'opposite', 'choice')) {
    // A reflection "in the right half" is in one midline, if it can be.
    if (says(phrases, 'mirror') && has(phrases, 'region'))
      return [[...phrases, { kind: 'relation', relation: 'aligned' }], phrases];
    if (!has(phrases, 'region')) return [sidesAsSteps(phrases), phrases, ...slanted];
    if (only('side', phrases).length === 2) return [phrases, sidesAsSteps(withoutCorners(phrases, size))];
  }
  // "Directly above A" is the next square, unless the rest of the clue can only mean straight above.
  const isMore = has(phrases, 'except') || new Set(landmarksIn(phrases)).size + only('region', phrases).length > 1;
  if (isMore && (says(phrases, 'directly') || (says(phrases, 'just') && has(phrases, 'except')))) {
    return [phrases, phrases.filter((phrase) => !says([phrase], 'just'))];
  }
  const steps = only('step', phrases);
  const isVague = steps.every(({ count }) => count === null) && !says(phrases, 'just') && steps.length > 0;
  return isVague ? [phrases, sidesAsSteps(phrases)] : [phrases, ...slanted];
}

/** With no landmark, a direction is from the piece itself, from a place just named, or from the last piece named. */
function looseReadings({ piece, phrases, previous }: Task, { grid, before, size }: Position): Reading[] {
  const own = grid[piece];
  const isPlaced = has(phrases, 'region', 'side', 'figure') || says(phrases, 'middle');
  const isOnAxis = ({ axis }: Step) =>
    !has(phrases, 'region') && only('side', phrases).every((side) => side.axis === axis);
  const narrow = phrases.map((phrase) =>
    phrase.kind === 'step' && (!isPlaced || (has(phrases, 'side') && isOnAxis(phrase)))
      ? { ...phrase, isWide: false }
      : phrase,
  );
  const opening = phrases.slice(0, phrases.findIndex(isRelative));
  const start = placesOf(opening, size);
  const isCounted = only('step', phrases).some(({ count }) => count !== null);
  return [
    ...(start.length === 1 && isCounted ? [from(start, phrases.slice(opening.length))] : []),
    ...(own ? [from([own], tallied(narrow) ?? narrow)] : []),
    ...(!own && previous && (!isPlaced || !has(phrases, 'step')) ? [from(previous, narrow)] : []),
    ...(isPlaced || (own ? !before[piece] : !previous) ? [stepsAsSides(phrases, size)] : []),
  ];
}

function readingsOf(task: Task, position: Position): Reading[] {
  const { piece, phrases } = task;
  const turned = turnedReading(task, position);
  if (turned) return [turned];
  const [via, until] = [indexOf('via', phrases), indexOf('until', phrases)];
  if (via >= 0) {
    const landmark = solve({ ...task, phrases: phrases.slice(via + 1) }, position);
    const isKnown = landmark.length === 1 && has(phrases.slice(via), 'anchor', 'figure');
    return isKnown ? [[{ kind: 'relation', relation: 'nearest' }, ...phrases.slice(0, via), anchoredAt(landmark)]] : [];
  }
  const own = position.grid[piece];
  if (until >= 0 && own && !has(phrases.slice(0, until), 'anchor')) {
    const slide: Phrase[] = has(phrases, 'step')
      ? []
      : [
          { kind: 'relation', relation: 'aligned' },
          { kind: 'relation', relation: 'nearest' },
        ];
    return [[...phrases.slice(0, until), ...slide, anchoredAt([own]), PAUSE, ...phrases.slice(until)]];
  }
  if (has(phrases, 'anchor')) return anchoredReadings(phrases, position.size);
  // "Not next to A, but two to the right".
  const [denied] = landmarksIn(only('except', phrases));
  if (denied && !own && phrases.some(isRelative)) return anchoredReadings(from(denied, phrases), position.size);
  // A figure already says whether it is "on the diagonal" or "in a line".
  if (has(phrases, 'figure') && !has(phrases, 'step', 'distance'))
    return [phrases.filter((phrase) => !isRelative(phrase))];
  return phrases.some(isRelative) ? looseReadings(task, position) : [phrases];
}

/** "One more", "back one", "the other way" and "undo" mean nothing without the piece's last move. */
function fromLastMove({ piece, phrases }: Task, { grid, lastMoves, size }: Position): Cell[] | null {
  const [own, { from: left = null, pivot = null } = {}] = [grid[piece], lastMoves[piece]];
  const [onward] = only('onward', phrases);
  const [landmark] = landmarksIn(phrases);
  const centre = landmark ? grid[landmark] : pivot;
  let cell: Cell | null;
  if (onward && !has(phrases, 'step')) cell = own && centre && carriedOn(centre, own, onward.steps, size);
  else if (has(phrases, 'step', 'side', 'region', 'figure', 'distance')) return null;
  else if (says(phrases, 'flip') && own && centre && centre !== left) cell = reflected(own, centre, size);
  else if (has(phrases, 'relation')) return null;
  else if (says(phrases, 'reverse')) cell = own && pivot && reflected(own, pivot, size);
  else if (says(phrases, 'undo')) cell = left;
  else return null;
  return cell ? [cell] : [];
}

function legsOf(phrases: Reading): Reading[] {
  const legs: Phrase[][] = [[]];
  for (const phrase of phrases) {
    if (phrase.kind === 'break' && locates(legs.at(-1) ?? [])) legs.push([]);
    else legs.at(-1)?.push(phrase);
  }
  return legs.filter(locates);
}

/** "From A go to the far corner, then down one": each leg starts where the last one ended. */
function walked(task: Task, position: Position): Cell[] {
  const [first, ...legs] = legsOf(task.phrases);
  const isRoute =
    says(task.phrases, 'more', 'move') &&
    legs.every((leg) => has(leg, 'step') || says(leg, 'more', 'move', 'farthest'));
  if (!first || legs.length === 0 || legs.length > MOST_LEGS || !isRoute) return [];
  const [landmark] = landmarksIn(first);
  const isStart = first.every((phrase) => phrase.kind === 'anchor' || !isLocating(phrase));
  const opening: Reading = isStart ? [...first, { kind: 'relation', relation: 'where' }] : first;
  let cells = solve({ ...task, phrases: opening }, position);
  for (const leg of legs) {
    const [cell, ...others] = cells;
    if (!cell || others.length > 0 || landmarksIn(leg).some((other) => other !== landmark)) return [];
    const route = leg.filter((phrase) => landmarksIn([phrase]).length === 0);
    const phrases: Reading = [{ kind: 'hint', hint: 'move' }, ...route];
    cells = solve({ ...task, phrases }, { ...position, grid: { ...position.grid, [task.piece]: cell } });
  }
  return cells;
}

/** "You have A top left, but it goes top right": the opening only says where the piece is now. */
function movedOn(task: Task, position: Position): Cell[] | null {
  const [first, ...legs] = legsOf(task.phrases);
  const own = position.grid[task.piece];
  if (!own || !first || legs.length === 0 || legs.length > MOST_LEGS) return null;
  if (!solve({ ...task, phrases: first }, position).includes(own)) return null;
  const rest = legs.flatMap((leg) => [PAUSE, ...leg]);
  const crossed = says(rest, 'flip') && !has(rest, 'anchor') ? only('anchor', first) : [];
  return solve({ ...task, phrases: [...rest, ...crossed] }, position);
}

/** The squares that an order fits, whether or not they are free, in reading order. */
export function solve(task: Task, position: Position): Cell[] {
  const { piece, phrases } = task;
  const fits = () => readingsOf(task, position).map((reading) => cellsFor(reading, piece, position));
  const cells =
    fromLastMove(task, position) ??
    (says(phrases, 'flip') ? movedOn(task, position) : null) ??
    fits().find((fit) => fit.length > 0) ??
    movedOn(task, position) ??
    walked(task, position);
  const own = position.grid[piece];
  const rivals = cells.filter((cell) => position.lastMoves[piece]?.rivals.includes(cell));
  if (says(phrases, 'other') && rivals.length > 0) return rivals;
  // "Slide B to the left edge" keeps it in its row.
  const slides = own && says(phrases, 'move') && (isWholeLine(cells, position.size) || says(phrases, 'touch'));
  return slides ? highest(cells, (cell) => -stepsBetween(own, cell)) : cells;
}

/** "B is left of A" said of a placed B and an unplaced A puts A to the right of B. */
export function inverted({ piece, phrases: said }: Task, missing: Piece, size: Size): Task | null {
  const [between] = only('figure', said).filter(({ shape }) => shape === 'between');
  const start = between?.pieces.find((one) => one !== missing);
  if (start)
    return implied(missing, [
      { kind: 'figure', shape: 'beyond', pieces: [start, piece] },
      ...said.filter((phrase) => says([phrase], 'touch')),
    ]);
  const phrases = says(said, 'diagonal') ? withoutCorners(said, size) : said;
  const isPlain =
    !has(phrases, 'region', 'figure', 'except', 'nth', 'onward') &&
    !says(phrases, 'where', 'former', 'farthest', 'via');
  const isMove = says(phrases, 'move') && !says(phrases, 'knight');
  if (!isPlain || isMove || landmarksIn(phrases).some((landmark) => landmark !== missing)) return null;
  const turned = sidesAsSteps(phrases).map((phrase): Phrase => {
    if (phrase.kind === 'anchor' && phrase.anchor === missing) return anchoredAt(piece);
    return phrase.kind === 'step' ? { ...phrase, sign: -phrase.sign } : phrase;
  });
  return implied(missing, turned);
}
