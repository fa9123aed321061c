import { expect, test } from 'vitest';
import { inWords } from '../../../base/catalogue/index.ts';
import { apply } from '../rules/rules.ts';
import { view } from '../rules/view.ts';
import { build, die, discard, position } from '../testing/positions.ts';
import { narrate } from './narrate.ts';

const NAMES = ['Ada', 'Ben', 'Cy'];
const draw = (text) => ({ by: 'chance', type: 'draw', ...die(text) });
const told = (state, events, viewer: number | 'audience' = 'audience') =>
  narrate(view(state, viewer), view(events.reduce(apply, state), viewer), NAMES).map(inWords);

test('a take is told without its space, even to its builder, and so is a new die just like it', () => {
  const state = position({ sites: ['210/120', '210/120', '210/120'], pool: 'G1 W4' });
  const events = [{ by: 0, ...build('W4', 3) }, draw('W4')];
  expect(told(state, events, 0)).toEqual(['Ada took a wood 4.', 'New in the pool: wood 4.']);
});

test('a die set aside, and a discard', () => {
  const state = position({ sites: ['330/000 G6 G6 . / . . .', '210/120 W1 W1 . / . . .'], pool: 'G1 W4 S2' });
  expect(told(state, [{ by: 0, ...build('G1', null) }, { by: 0, ...discard('S2') }, draw('R3'), draw('R5')])).toEqual([
    'Ada had no room, and set aside a glass 1.',
    'Ada discarded a stone 2.',
    'New in the pool: recycled 3 and recycled 5.',
  ]);
});

const lastTurn = (options) =>
  position({ sites: ['222/000 G1G1 G1S2 S2S3 / . . .', '222/000 G1G1 R1S3 S3 / . . .'], pool: 'G2 S6', options });

test('a round is scored, with the reason for each tie and who starts next', () => {
  const demand = ['stone', 'wood'].map((material) => ({ by: 'chance', type: 'demand', material }));
  expect(told(lastTurn({ recycledPoints: [1, 2, 3, 4, 5, 6] }), [{ by: 1, ...build('S6', 2) }, ...demand])).toEqual([
    'Round 1 is scored: Ada 17 and Ben 17.',
    'Silver goes to Ada in a tie with Ben: more glass, first in demand.',
    'Ben ranks last, and starts the next round.',
    'In demand: stone, then wood.',
  ]);
});

test('the last round is left to the finale', () => {
  expect(told(lastTurn({ rounds: 1 }), [{ by: 1, ...build('S6', 2) }])).toEqual(['The last buildings are finished.']);
});

test('a move taken back is not news', () => {
  const state = position({ sites: ['210/120', '210/120', '210/120'], pool: 'G1 W4' });
  const later = [{ by: 0, ...build('W4', 3) }, draw('S1')].reduce(apply, state);
  expect(narrate(view(later, 0), view(state, 0), NAMES)).toEqual([]);
});
