import { at, range } from '#base';
import type { Feat, Showing } from '#engine';
import { message } from './messages/index.ts';
import { total } from './rules/pieces.ts';
import type { State } from './rules/rules.ts';
import { alliances } from './rules/scoring.ts';

/**
 * Many tribes are won by the same small lead, and 21 to 20 is closer than 3 to 2. So the whole part of a showing is the
 * lead, and its fraction shrinks as the winning value grows.
 */
const closestTribe: Feat<State> = {
  id: 'closest-tribe',
  title: message('feat.closest.title'),
  best: 'least',
  read: ({ boxes, favours, options }) =>
    // With one reward, the scorer is whoever came first.
    alliances(boxes, favours, { ...options, rewards: [1] }).flatMap(({ values, points }) => {
      const [first = 0, second = 0] = values.toSorted((a, b) => b - a);
      const winner = points.indexOf(1);
      return winner < 0 || second === 0 ? [] : [{ seats: [winner], value: first - second + 1 / (first + 1) }];
    }),
  figure(value) {
    const lead = Math.floor(value);
    const first = Math.round(1 / (value - lead)) - 1;
    return message('feat.closest.figure', { lead, first, second: first - lead });
  },
};

const biggestHaul: Feat<State> = {
  id: 'biggest-haul',
  title: message('feat.haul.title'),
  best: 'most',
  read: ({ players, gatherings }) =>
    personalBests(
      players,
      gatherings.map(({ gathered }) => gathered.map(total)),
    ),
  figure: (cubes) => message('feat.haul.figure', { cubes }),
};

const richestChest: Feat<State> = {
  id: 'richest-chest',
  title: message('feat.chest.title'),
  best: 'most',
  read: ({ players, boxes, favours, options }) =>
    personalBests(
      players,
      alliances(boxes, favours, options).map(({ values }) => values),
    ),
  figure: (value) => message('feat.chest.figure', { value }),
};

export const feats = [closestTribe, biggestHaul, richestChest];

/** Each seat's highest number in some lists that are by seat, unless it is 0. */
function personalBests(players: number, lists: readonly (readonly number[])[]): Showing[] {
  return range(players)
    .map((seat) => ({ seats: [seat], value: Math.max(...lists.map((list) => at(list, seat))) }))
    .filter(({ value }) => value > 0);
}
