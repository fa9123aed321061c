import { expect, test } from 'vitest';
import { seeded } from '../../../../base/random.ts';
import { CLASSIC_DECK } from '../../cards/deck.ts';
import { sizeOf } from '../../cards/grid.ts';
import { board } from '../../testing/play.ts';
import { CLASSIC_KIT, cardOf, newPaperGame, pointsOf, readPaperGame, stageAt, withRounds } from './paper-game.ts';

const PETS = {
  size: sizeOf({ columns: 3, rows: 3, pieces: 3 }),
  cards: ['A:A1 B:C3 C:B2', 'A:C1 B:A3 C:B1'].map((cells) => ({ name: 'Nap time', cells: board(cells) })),
};

test('two games in a row use all twelve cards', () => {
  const first = newPaperGame(CLASSIC_KIT, seeded(1));
  expect(new Set([...first.cards, ...newPaperGame(CLASSIC_KIT, seeded(2), first).cards])).toEqual(
    new Set(CLASSIC_DECK),
  );
});

test('a pack’s cards come first, under their printed numbers, and then the kit’s fresh ones', () => {
  const game = newPaperGame(PETS, seeded(1));
  const [one, other, ...fresh] = game.cards.map((_, round) => cardOf(game, round, PETS));
  expect([PETS.cards[one.number - 1], PETS.cards[other.number - 1]]).toEqual([one.card, other.card]);
  expect(fresh.map(({ number }) => number)).toEqual([3, 4, 5, 6]);
  expect(readPaperGame(JSON.parse(JSON.stringify(game)), PETS)).toEqual(game);
});

test('a game that is shortened and lengthened again has lost nothing, and the next is as long', () => {
  const game = { ...newPaperGame(CLASSIC_KIT, seeded(1)), round: 5 };
  game.sheet[0][5].right.push('A');
  const short = withRounds(game, 2, CLASSIC_KIT, seeded(2));
  const long = withRounds(readPaperGame(short, CLASSIC_KIT), 12, CLASSIC_KIT, seeded(3));
  expect([short.round, long.cards.slice(0, 6), long.sheet[0][5].right]).toEqual([1, game.cards, ['A']]);
  expect([new Set(long.cards.map(({ name }) => name)).size, long.sheet[1].length]).toEqual([12, 12]);
  expect(newPaperGame(CLASSIC_KIT, seeded(4), short).cards).toHaveLength(2);
});

test('a stored game comes back, even with its cards by name, and a damaged one does not', () => {
  const game = { ...newPaperGame(CLASSIC_KIT, seeded(1)), round: 3 };
  const byName = { ...game, rounds: undefined, cards: game.cards.map(({ name }) => name) };
  for (const kept of [game, byName]) expect(readPaperGame(JSON.parse(JSON.stringify(kept)), CLASSIC_KIT)).toEqual(game);
  for (const damaged of [null, 'text', { ...game, round: 6 }, { ...game, sheet: [] }, { ...game, cards: ['Lost'] }]) {
    expect(readPaperGame(damaged, CLASSIC_KIT)).toBeUndefined();
  }
  expect(readPaperGame(game, PETS)).toBeUndefined();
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
