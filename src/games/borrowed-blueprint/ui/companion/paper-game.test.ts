import { expect, test } from 'vitest';
import { seeded } from '../../../../engine/random.ts';
import { newPaperGame, pointsOf, restorePaperGame, stageAt } from './paper-game.ts';

test('two games in a row use all twelve cards', () => {
  const first = newPaperGame(seeded(1));
  expect(new Set([...first.cards, ...newPaperGame(seeded(2), first).cards]).size).toBe(12);
});

test('a stored game comes back, and a damaged one gives way to a new one', () => {
  const game = { ...newPaperGame(seeded(1)), round: 3 };
  expect(restorePaperGame(JSON.parse(JSON.stringify(game)), seeded(2))).toEqual(game);
  for (const damaged of [null, 'text', { ...game, round: 6 }, { ...game, sheet: [] }, { ...game, cards: ['Lost'] }]) {
    expect(restorePaperGame(damaged, seeded(2))).toEqual(newPaperGame(seeded(2)));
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
