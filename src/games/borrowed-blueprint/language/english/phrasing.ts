/** The way back from squares to words: legal clues, under the strict referee too, that each fit exactly one square. */
import { at } from '../../../../base/lists.ts';
import {
  type Cell,
  CORNERS,
  columnOf,
  type Grid,
  type Offset,
  offsetBetween,
  PIECES,
  type Piece,
  rowOf,
  SIDE,
  stepsBetween,
} from '../../cards/grid.ts';

/** `plain` names edges and neighbours, `counted` adds distances, and `fancy` adds the compass, the clock and the knight. */
export const STYLES = ['plain', 'counted', 'fancy'] as const;
export type Style = (typeof STYLES)[number];

/** A piece that is already where it belongs. */
export interface Landmark {
  readonly piece: Piece;
  readonly cell: Cell;
}

const NUMBERS = ['no', 'one', 'two', 'three'];

const isOuter = (index: number) => index === 0 || index === SIDE - 1;

/** A square by the grid's own features: "in the top left corner". */
export function nameOf(cell: Cell): string {
  const upright = rowOf(cell) < SIDE / 2 ? 'top' : 'bottom';
  const sideways = columnOf(cell) < SIDE / 2 ? 'left' : 'right';
  if (CORNERS.includes(cell)) return `in the ${upright} ${sideways} corner`;
  if (isOuter(rowOf(cell))) return `on the ${upright} edge, next to the ${sideways} corner`;
  if (isOuter(columnOf(cell))) return `on the ${sideways} edge, next to the ${upright} corner`;
  return `in the ${upright} ${sideways} square of the middle four`;
}

/** "two up and one left". */
export function stepsInWords([across, down]: Offset): string {
  const legs = [
    [down, down < 0 ? 'up' : 'down'],
    [across, across < 0 ? 'left' : 'right'],
  ] as const;
  return legs.flatMap(([count, way]) => (count === 0 ? [] : `${at(NUMBERS, Math.abs(count))} ${way}`)).join(' and ');
}

function fromLandmark(cell: Cell, landmark: Landmark): Record<Style, string[]> {
  const offset = offsetBetween(landmark.cell, cell);
  const [across, down] = offset;
  const { piece } = landmark;
  const steps = stepsBetween(landmark.cell, cell);
  const sideways = across < 0 ? 'left' : 'right';
  const upright = down < 0 ? 'above' : 'below';
  const compass = `${['north', '', 'south'][Math.sign(down) + 1]}${['west', '', 'east'][Math.sign(across) + 1]}`;
  const counted = `${stepsInWords(offset)} from ${piece}`;

  if (across === 0 || down === 0) {
    const beside = down === 0 ? `to the ${sideways} of ${piece}` : `${upright} ${piece}`;
    const hour = down === 0 ? 6 - 3 * Math.sign(across) : 9 - 3 * Math.sign(down);
    if (steps === 1) {
      return {
        plain: [`directly ${beside}`, `just ${beside}`],
        counted: [`one square ${beside}`],
        fancy: [`just ${compass} of ${piece}`, `touching ${piece}, at ${hour} o'clock`],
      };
    }
    const gap = `${at(NUMBERS, steps - 1)} ${steps === 2 ? 'square' : 'squares'}`;
    return {
      plain: [],
      counted: [`${at(NUMBERS, steps)} squares ${beside}`, `straight ${beside}, with ${gap} between them`],
      fancy: [`${at(NUMBERS, steps)} steps ${compass} of ${piece}`],
    };
  }
  if (steps === 2) {
    const diagonal = `one step diagonally ${down < 0 ? 'up' : 'down'} and ${sideways} from ${piece}`;
    return { plain: [], counted: [counted, diagonal], fancy: [`one step ${compass} of ${piece}`] };
  }
  if (steps > 3) return { plain: [], counted: [], fancy: [] };
  return { plain: [], counted: [counted], fancy: [`a knight's move from ${piece}: ${stepsInWords(offset)}`] };
}

function betweenLandmarks(cell: Cell, landmarks: readonly Landmark[]): string[] {
  const neighbours = landmarks.filter((landmark) => stepsBetween(landmark.cell, cell) === 1);
  return neighbours.flatMap((one, index) =>
    neighbours
      .slice(index + 1)
      .filter((other) => offsetBetween(one.cell, other.cell).includes(0))
      .map((other) => `between ${one.piece} and ${other.piece}`),
  );
}

/** Ways to finish "B goes …", in a style or a simpler one. The first is the easiest to follow. */
export function placesFor(cell: Cell, landmarks: readonly Landmark[], style: Style): string[] {
  if (CORNERS.includes(cell)) return [nameOf(cell)];
  const relative = landmarks.map((landmark) => fromLandmark(cell, landmark));
  const [plain = [], ...harder] = STYLES.slice(0, STYLES.indexOf(style) + 1).map((allowed) =>
    relative.flatMap((places) => places[allowed]),
  );
  return [...betweenLandmarks(cell, landmarks), ...plain, nameOf(cell), ...harder.flat()];
}

/** The easiest clue for a piece, given those that are right so far. It has no full stop. */
export function clueFor(piece: Piece, cells: Readonly<Record<Piece, Cell>>, grid: Grid): string {
  return `${piece} goes ${at(placesFor(cells[piece], landmarksOf(cells, grid), 'plain'), 0)}`;
}

/** The pieces of a grid that are where the card has them. */
export function landmarksOf(cells: Readonly<Record<Piece, Cell>>, grid: Grid): Landmark[] {
  return PIECES.filter((piece) => grid[piece] === cells[piece]).map((piece) => ({ piece, cell: cells[piece] }));
}
