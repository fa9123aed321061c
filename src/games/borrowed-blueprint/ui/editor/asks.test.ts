import { expect, test } from 'vitest';
import { inWords } from '#base';
import { cautions } from './asks.ts';

test.each([
  [4, false, []],
  [1, false, ['The pack has 1 card for 4 rounds, so the rest are made up.']],
  [0, false, ['The pack has no cards of its own, so they are all made up.']],
  [4, true, []],
])('with %i cards for 4 rounds (homework: %s), she is told %j', (cards, isHomework, told) => {
  expect(cautions({ cards: Array(cards) }, { rounds: 4 }, isHomework).map(inWords)).toEqual(told);
});
