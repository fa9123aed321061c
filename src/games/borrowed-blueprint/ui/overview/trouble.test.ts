import { expect, test } from 'vitest';
import { byTrouble, troubleOf } from './trouble.ts';

const AT_WORK = { isOffline: false, isBuilding: true, isReady: false, idleSeconds: 5, timeLeft: 0.8 };

test.each([
  ['a team at work is left alone', 'hit miss off', {}, null],
  ['half a minute of nothing', 'hit off off', { idleSeconds: 30 }, 'idle'],
  ['nothing is to be done once all is right', 'hit hit ineligible', { idleSeconds: 60, timeLeft: 0.1 }, null],
  ['nor while the card is read', 'off off off', { isBuilding: false, idleSeconds: 60, timeLeft: 0.1 }, null],
  ['a wrong piece late on', 'hit hit miss', { timeLeft: 0.3 }, 'behind'],
  ['most pieces unplaced late on', 'hit off off', { timeLeft: 0.3 }, 'behind'],
  ['but not one piece to go', 'hit hit off', { timeLeft: 0.3 }, null],
  ['with no clock it is never late', 'miss miss miss', { timeLeft: null }, null],
  ['a builder who wrongly thinks it is built', 'hit hit miss', { isReady: true, idleSeconds: 60 }, 'mistaken'],
  ['a dead phone, whatever the grid', 'hit hit hit', { isOffline: true }, 'offline'],
])('%s', (_, marks, signs, trouble) => {
  expect(troubleOf({ ...AT_WORK, marks: { ...marks.split(' ') }, ...signs })).toBe(trouble);
});

test('the most pressing come first, and the rest keep their order', () => {
  expect(byTrouble([null, 'behind', 'idle', null, 'offline', 'idle'])).toEqual([4, 2, 5, 1, 0, 3]);
});
