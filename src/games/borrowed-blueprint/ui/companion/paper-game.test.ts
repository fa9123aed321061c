import { expect, test } from 'vitest';
import { seeded } from '../../../../base/random.ts';
import { newPaperGame, pointsOf, readPaperGame, stageAt } from './paper-game.ts';

test('two games in a row use all twelve cards', () => {
  const first = newPaperGame(seeded(1));
  expect(new Set([...first.cards, ...newPaperGame(seeded(2), first).cards]).size).toBe(12);
});

test('a stored game comes back, and a damaged one does not', () => {
  const game = { ...newPaperGame(seeded(1)), round: 3 };
  expect(readPaperGame(JSON.parse(JSON.stringify(game)))).toEqual(game);
  for (const damaged of [null, 'text', { ...game, round: 6 }, { ...game, sheet: [] }, { ...game, cards: ['Lost'] }]) {
    expect(readPaperGame(damaged)).toBeUndefined();
  }
});

test.each([
  [110, 'read', 20],
  [91, 'read', 1],
  [90, 'build', 90],
  [0, 'check', 0],
])('with %i seconds left the stage is %s', (left, stage, seconds) => expect(stageAt(left)).toEqual({ stage, seconds }));

test('an ineligible letter costs a point only if it was right', () => {
  expect(pointsOf({ right: ['A', 'B', 'C', 'D', 'E'], ineligible: ['C', 'F'] })).toBe(4);
});
