import { at, sum } from '#base';
import type { Daily } from '#ui';
import { victoryPoints } from '../../rules/awards.ts';
import type { View } from '../../rules/view.ts';
import { message } from './messages/index.ts';

/** Victory points alone are too few to tell two good games apart. */
const FOR_A_VICTORY_POINT = 5;

/** No level sits twice at a table, where the two would share a name. */
const WEEK = [
  { id: 'plain', bots: ['casual', 'steady'], options: {} },
  { id: 'timber', bots: ['medium'], options: { woodPoints: 3 } },
  { id: 'inspector', bots: ['eager', 'steady', 'medium'], options: { bonus: 12 } },
  { id: 'shortage', bots: ['steady', 'medium'], options: { poolSize: 4 } },
  { id: 'freehand', bots: ['shrewd', 'medium'], options: { bonus: 0, stonePoints: [2, 4, 7, 11] } },
  { id: 'prizes', bots: ['eager', 'shrewd', 'medium'], options: { poolSize: 10, prizeValue: 4 } },
  { id: 'master', bots: ['hard'], options: {} },
] as const;

export const daily: Daily<View> = {
  goal: message('goal', { each: FOR_A_VICTORY_POINT }),
  week: WEEK.map(({ id, bots, options }) => ({
    title: message(`twist.${id}`),
    about: message(`about.${id}`),
    options: { rounds: 2, ...options },
    bots,
  })),
  champions: ['medium', 'hard'],
  lines: { buildings: message('line.buildings'), honours: message('line.honours') },
  points: ({ reveals, options }) => ({
    buildings: sum(reveals.map(({ scores }) => at(scores, 0).total)),
    honours: FOR_A_VICTORY_POINT * victoryPoints(reveals, 0, options),
  }),
};
