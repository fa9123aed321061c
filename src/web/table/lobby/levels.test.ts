import { expect, test } from 'vitest';
import { offeredLevels } from './levels.ts';

const bots = [{ level: 'easy' }, { level: 'hard' }, { level: 'greedy', isBaseline: true }];

test.each([
  ['no baseline', bots, [null], ['easy', 'hard']],
  ['a baseline that a program has seated', bots, ['greedy', 'easy'], ['easy', 'hard', 'greedy']],
  ['random play, in a game with no bots', undefined, [], ['random']],
])('the lobby offers %s', (_, own, inUse, levels) => expect(offeredLevels({ bots: own }, inUse)).toEqual(levels));
