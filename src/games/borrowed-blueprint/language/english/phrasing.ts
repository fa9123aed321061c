/** Places in words: clues that are legal, under the strict referee too. */
import { at } from '#base';
import type { Card, Cell, Grid, Piece } from '../../cards/grid.ts';
import {
  type Feature,
  type Landmark,
  type Leg,
  landmarksOf,
  type Place,
  placesAt,
  STYLES,
  type Style,
} from '../meaning/places.ts';

const NUMBERS = ['no', 'one', 'two', 'three'];

const WAYS = {
  up: { side: 'top', beside: 'above', compass: 'north', hour: 12 },
  down: { side: 'bottom', beside: 'below', compass: 'south', hour: 6 },
  left: { side: 'left', beside: 'to the left of', compass: 'west', hour: 9 },
  right: { side: 'right', beside: 'to the right of', compass: 'east', hour: 3 },
};

/** "in the top left corner". */
export function nameOf({ kind, upright, sideways }: Feature): string {
  const { side } = WAYS[upright];
  return {
    corner: `in the ${side} ${sideways} corner`,
    'outer-row': `on the ${side} edge, next to the ${sideways} corner`,
    'outer-column': `on the ${sideways} edge, next to the ${side} corner`,
    middle: `in the ${side} ${sideways} square of the middle four`,
  }[kind];
}

/** "two up and one left". */
export function legsInWords(legs: readonly Leg[]): string {
  return legs.map(({ way, count }) => `${at(NUMBERS, count)} ${way}`).join(' and ');
}

function wordings(place: Place): Partial<Record<Style, string[]>> {
  switch (place.kind) {
    case 'between':
      return { plain: [`between ${place.one} and ${place.other}`] };
    case 'beside': {
      const { landmark, leg } = place;
      const { beside, compass, hour } = WAYS[leg.way];
      return {
        plain: [`directly ${beside} ${landmark}`, `just ${beside} ${landmark}`],
        counted: [`one square ${beside} ${landmark}`],
        fancy: [`just ${compass} of ${landmark}`, `touching ${landmark}, at ${hour} o'clock`],
      };
    }
    case 'in-line': {
      const { landmark, leg } = place;
      const { beside, compass } = WAYS[leg.way];
      const [count, gap] = [at(NUMBERS, leg.count), leg.count === 2 ? 'one square' : 'two squares'];
      return {
        counted: [`${count} squares ${beside} ${landmark}`, `straight ${beside} ${landmark}, with ${gap} between them`],
        fancy: [`${count} steps ${compass} of ${landmark}`],
      };
    }
    case 'diagonal': {
      const { landmark, legs } = place;
      const ways = legs.map(({ way }) => way);
      return {
        counted: [
          `${legsInWords(legs)} from ${landmark}`,
          `one step diagonally ${ways.join(' and ')} from ${landmark}`,
        ],
        fancy: [`one step ${ways.map((way) => WAYS[way].compass).join('')} of ${landmark}`],
      };
    }
    case 'knight': {
      const route = legsInWords(place.legs);
      return {
        counted: [`${route} from ${place.landmark}`],
        fancy: [`a knight's move from ${place.landmark}: ${route}`],
      };
    }
    default:
      return { plain: [nameOf(place)] };
  }
}

/** Ways to finish "B goes …", in a style or a simpler one. The first is the easiest to follow. */
export function placesFor(cell: Cell, landmarks: readonly Landmark[], style: Style): string[] {
  const all = placesAt(cell, landmarks).map(wordings);
  return STYLES.slice(0, STYLES.indexOf(style) + 1).flatMap((allowed) => all.flatMap((ways) => ways[allowed] ?? []));
}

/** The easiest clue for a piece, given those that are right so far. It has no full stop. */
export function clueFor(piece: Piece, cells: Card['cells'], grid: Grid): string {
  return `${piece} goes ${at(placesFor(cells[piece], landmarksOf(cells, grid), 'plain'), 0)}`;
}
