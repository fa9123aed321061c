import { at, sum } from '#base';
import type { Daily } from '#ui';
import { total } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { message } from './messages/index.ts';

/** The tribes' points alone are too few to tell two good games apart. */
const FOR_A_POINT = 5;

/** No level sits twice at a table, where the two would share a name. */
const WEEK = [
  { id: 'duel', bots: ['medium'], options: {} },
  { id: 'fussy', bots: ['easy', 'medium'], options: { favouredValue: 3 } },
  { id: 'crowd', bots: ['easy', 'casual', 'medium'], options: {} },
  { id: 'few', bots: ['easy', 'casual', 'medium'], options: { meeples: 3 } },
  { id: 'lean', bots: ['easy', 'medium'], options: { supply: 18 } },
  { id: 'all', bots: ['easy', 'medium'], options: { rewards: [5] } },
  { id: 'warlord', bots: ['hard', 'medium'], options: {} },
] as const;

export const daily: Daily<View> = {
  goal: message('goal', { each: FOR_A_POINT }),
  week: WEEK.map(({ id, bots, options }) => ({
    title: message(`twist.${id}`),
    about: message(`about.${id}`),
    options: { seconds: null, rewards: 'ranked', ...options },
    bots,
  })),
  champions: ['medium', 'hard'],
  lines: { cubes: message('line.cubes'), tribes: message('line.tribes') },
  points: ({ gatherings, alliances }) => ({
    cubes: sum(gatherings.map(({ gathered }) => total(at(gathered, 0)))),
    tribes: FOR_A_POINT * sum((alliances ?? []).map(({ points }) => at(points, 0))),
  }),
};
