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
import type { Setting } from '../setting.ts';
import { called } from './names.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five'];

const WAYS = {
  up: { side: 'top', beside: 'above', compass: 'north', hour: 12 },
  down: { side: 'bottom', beside: 'below', compass: 'south', hour: 6 },
  left: { side: 'left', beside: 'to the left of', compass: 'west', hour: 9 },
  right: { side: 'right', beside: 'to the right of', compass: 'east', hour: 3 },
};

/** "in the top left corner". */
export function nameOf({ kind, upright, sideways, legs }: Feature): string {
  const { side } = WAYS[upright];
  return {
    corner: `in the ${side} ${sideways} corner`,
    'outer-row': `on the ${side} edge, next to the ${sideways} corner`,
    'outer-column': `on the ${sideways} edge, next to the ${side} corner`,
    'mid-row': `in the middle of the ${side} row`,
    'mid-column': `in the middle of the ${sideways} edge`,
    centre: 'in the middle square',
    remote: `${legsInWords(legs)} from the ${side} ${sideways} corner`,
    middle: `in the ${side} ${sideways} square of the middle four`,
  }[kind];
}

/** "two up and one left". */
export function legsInWords(legs: readonly Leg[]): string {
  return legs.map(({ way, count }) => `${at(NUMBERS, count)} ${way}`).join(' and ');
}

function wordings(place: Place, setting: Setting): Partial<Record<Style, string[]>> {
  const landmark = 'landmark' in place ? called(place.landmark, setting) : '';
  switch (place.kind) {
    case 'between':
      return { plain: [`between ${called(place.one, setting)} and ${called(place.other, setting)}`] };
    case 'beside': {
      const { leg } = place;
      const { beside, compass, hour } = WAYS[leg.way];
      return {
        plain: [`directly ${beside} ${landmark}`, `just ${beside} ${landmark}`],
        counted: [`one square ${beside} ${landmark}`],
        fancy: [`just ${compass} of ${landmark}`, `touching ${landmark}, at ${hour} o'clock`],
      };
    }
    case 'in-line': {
      const { leg } = place;
      const { beside, compass } = WAYS[leg.way];
      const [count, gap] = [
        at(NUMBERS, leg.count),
        leg.count === 2 ? 'one square' : `${at(NUMBERS, leg.count - 1)} squares`,
      ];
      return {
        counted: [`${count} squares ${beside} ${landmark}`, `straight ${beside} ${landmark}, with ${gap} between them`],
        fancy: [`${count} steps ${compass} of ${landmark}`],
      };
    }
    case 'diagonal': {
      const { legs } = place;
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
        counted: [`${route} from ${landmark}`],
        fancy: [`a knight's move from ${landmark}: ${route}`],
      };
    }
    default:
      return { plain: [nameOf(place)] };
  }
}

/** Ways to finish "B goes …", in a style or a simpler one. The first is the easiest to follow. */
export function placesFor(cell: Cell, landmarks: readonly Landmark[], style: Style, setting: Setting): string[] {
  const places = placesAt(cell, landmarks, setting.size);
  const worded = (some: readonly Place[]) =>
    STYLES.slice(0, STYLES.indexOf(style) + 1).flatMap((allowed) =>
      some.flatMap((place) => wordings(place, setting)[allowed] ?? []),
    );
  // A long count from a corner is the last resort.
  const simple = worded(places.filter(({ kind }) => kind !== 'remote'));
  return simple.length > 0 ? simple : worded(places);
}

/** The easiest clue for a piece, given those that are right so far. It has no full stop. */
export function clueFor(piece: Piece, cells: Card['cells'], grid: Grid, setting: Setting): string {
  const place = at(placesFor(cells[piece], landmarksOf(cells, grid), 'plain', setting), 0);
  return `${saidOf(called(piece, setting), '# goes')} ${place}`;
}

const PLURAL_VERBS: Readonly<Record<string, string>> = {
  is: 'are',
  isn: 'aren',
  goes: 'go',
  sits: 'sit',
  does: 'do',
  its: 'their',
};

/** Puts a piece's name for the `#` in a sentence about it, whose verb then agrees: "The grapes go". */
export function saidOf(name: string, sentence: string): string {
  const agreed = /^the \S{2,}[^sui]s$/.test(name)
    ? sentence.replace(/\b(is|isn|goes|sits|does|its)\b/gi, (verb) => PLURAL_VERBS[verb.toLowerCase()] ?? verb)
    : sentence;
  return agreed.replace('#', () => name).replace(/^[a-z]/, (initial) => initial.toUpperCase());
}
