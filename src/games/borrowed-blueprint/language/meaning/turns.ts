/** Readings that turn about something: the other side of a piece, a reflection in a line, the next corner round, and the like. */
import { at } from '#base';
import { type Piece, placedOn, stepsBetween } from '../../cards/grid.ts';
import { carriedOn, cornersClockwise, isWholeLine, runsAlong } from './geometry.ts';
import { anchoredAt, has, landmarksIn, only, type Phrase, type Relation, says, type Task } from './phrases.ts';
import { type Position, placesOf } from './solver.ts';

type Turn = (task: Task, position: Position) => Phrase[] | null;

/** The piece on this side, and the one to cross. What is not said is the last piece and its landmark, or a sole neighbour. */
function sidesOf({ piece, phrases, previous }: Task, { grid, lastMoves, size }: Position): (Piece | undefined)[] {
  const named = [...new Set(landmarksIn(phrases))];
  const turn = phrases.findIndex((phrase) => says([phrase], 'flip', 'opposite'));
  const [from = named.at(-1)] = landmarksIn(phrases.slice(turn));
  const [start, end] = named.map((one) => grid[one]);
  // "Next to A, opposite B" crosses A only if A and B are in line.
  const isInLine = start && end && carriedOn(start, end, 0, size) !== null;
  if (named.length === 2) return isInLine ? [from, named.find((other) => other !== from)] : [];
  if (named.length > 2 || !says(phrases, 'flip') || says(phrases, 'grid') || grid[piece]) return [];
  const [pivot = landmarksIn((previous && lastMoves[previous]?.clue) || [])[0]] = named;
  if (previous && previous !== pivot) return [previous, pivot];
  const centre = pivot && grid[pivot];
  const neighbours = placedOn(grid).filter((other) => centre && stepsBetween(grid[other] ?? centre, centre) === 1);
  return neighbours.length === 1 ? [neighbours[0], pivot] : [];
}

/** "On the other side of A", and "next to A, opposite B". */
const otherSide: Turn = (task, position) => {
  const { phrases } = task;
  const [figure] = only('figure', phrases);
  // Whatever else is said of such a place is measured from the piece that was crossed.
  if (figure?.shape === 'beyond' && !has(phrases, 'anchor'))
    return [...phrases, ...figure.pieces.slice(1).map(anchoredAt)];
  if (!says(phrases, 'flip') && !(says(phrases, 'opposite') && says(phrases, 'touch'))) return null;
  const [from, pivot] = sidesOf(task, position);
  if (!from || !pivot) return null;
  const rest = phrases.filter((phrase) => !says([phrase], 'flip', 'opposite') && landmarksIn([phrase]).length === 0);
  return [{ kind: 'figure', shape: 'beyond', pieces: [from, pivot] }, anchoredAt(pivot), ...rest];
};

/** How a phrase tells which way to reflect: "in the middle column", or "left to right". */
function reflecting(phrase: Phrase): Relation | undefined {
  if (phrase.kind === 'reading') return phrase.axis === 0 ? 'horizontal' : 'vertical';
  return phrase.kind === 'region' ? phrase.mirror : undefined;
}

/** "A reflected in the middle column" is not in that column, and is opposite A only in that sense. */
const reflection: Turn = ({ piece, phrases }) => {
  if (!says(phrases, 'mirror')) return null;
  const ways = phrases.flatMap((phrase) => reflecting(phrase) ?? []);
  const isCentral = says(phrases, 'middle') && !has(phrases, 'region');
  if (ways.length === 0 && !isCentral) return null;
  const isDiagonal = ways.includes('falling') || ways.includes('rising');
  const isSpent = (phrase: Phrase) =>
    reflecting(phrase) || says([phrase], 'middle', 'opposite', 'flip') || (isDiagonal && says([phrase], 'mirror'));
  return [
    ...phrases.filter((phrase) => !isSpent(phrase)),
    ...ways.map((relation): Phrase => ({ kind: 'relation', relation })),
    ...(has(phrases, 'anchor') ? [] : [anchoredAt(piece)]),
  ];
};

/** "Between A and B, in the middle". */
const midway: Turn = ({ phrases }) => {
  const between = only('figure', phrases).find(({ shape }) => shape === 'between');
  if (!between || !says(phrases, 'middle') || has(phrases, 'side', 'region', 'anchor')) return null;
  return [{ ...between, shape: 'halfway' }];
};

/** "The next corner clockwise from A". */
const nextCorner: Turn = ({ piece, phrases }, { grid, size }) => {
  if (!says(phrases, 'clockwise', 'anticlockwise') || has(phrases, 'side', 'step')) return null;
  const ring = cornersClockwise(size);
  const start = ring.findIndex((cell) => cell === grid[landmarksIn(phrases)[0] ?? piece]);
  const turns = (only('distance', phrases)[0]?.steps ?? 1) * (says(phrases, 'clockwise') ? 1 : ring.length - 1);
  return [{ kind: 'region', cells: start < 0 ? [] : [at(ring, (start + turns) % ring.length)] }];
};

/** In "top row, just left of the middle", the middle is that row's. */
const middleOfLine: Turn = ({ phrases }, { size }) => {
  const middle = only('anchor', phrases).find((anchor) => says(anchor.phrases ?? [], 'middle'));
  const lines = only('region', phrases).filter(({ cells }) => isWholeLine(cells, size));
  const isAlong = only('step', phrases).every(({ axis }) => lines.some(({ cells }) => runsAlong(axis, cells)));
  if (!middle || lines.length !== 1 || !isAlong || !has(phrases, 'step')) return null;
  return phrases.map((phrase) =>
    phrase === middle ? anchoredAt(placesOf([...lines, ...(middle.phrases ?? [])], size)) : phrase,
  );
};

/** On a diagonal, squares are counted along it. */
const alongDiagonal: Turn = ({ phrases }) => {
  const isOnOne = only('region', phrases).some(({ said }) => said?.includes('diagonal'));
  const isCounted = has(phrases, 'anchor') && (has(phrases, 'distance') || says(phrases, 'touch'));
  return isOnOne && isCounted ? [...phrases, { kind: 'relation', relation: 'diagonal' }] : null;
};

/** Where there is such a reading, no other is likely enough to act on. */
export function turnedReading(task: Task, position: Position): Phrase[] | null {
  return (
    [otherSide, reflection, midway, nextCorner, middleOfLine, alongDiagonal]
      .map((turn) => turn(task, position))
      .find(Boolean) ?? null
  );
}
