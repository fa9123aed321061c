import { expect, test } from 'vitest';
import { replay } from '../../engine/record.ts';
import { hands, runHere } from '../testing/hands.ts';
import { review } from './review.ts';

const events = [
  { by: 'chance', type: 'roll', face: 1 },
  { by: 'chance', type: 'roll', face: 2 },
  { by: 1, type: 'show', hand: 'rock' },
  { by: 0, type: 'show', hand: 'scissors' },
];

function reviewWith(appraisal) {
  const coach = appraisal && {
    describe: (view, { hand }) => `Seat ${view.seat} shows ${hand} after ${view.shown}.`,
    explain: () => 'It wraps rock.',
    appraise: () => ({ best: { type: 'show', hand: 'paper' }, ...appraisal }),
  };
  const game = { ...hands, coach };
  return review(replay([game], { format: 1, game: 'hands', players: ['Ada', 'Ben'], events }), runHere(game, 3));
}

test("each move is judged on its player's view when the phase began", async () => {
  const { decisions, winners } = await reviewWith({ chance: 0.25, bestChance: 0.75, noise: 0.1 });
  expect(winners).toEqual([1]);
  expect(decisions).toMatchObject([
    { event: 3, seat: 1, after: 2, words: 'Seat 1 shows rock after 0.', cost: 0.5 },
    { event: 4, seat: 0, after: 2, words: 'Seat 0 shows scissors after 0.', best: { move: { hand: 'paper' } } },
  ]);
});

test.each([
  ['beyond the noise', 0.4, 0.05, true],
  ['within the noise', 0.4, 0.15, false],
  ['sure but trifling', 0.495, 0, false],
  ['none at all', 0.5, 0, false],
])('a loss that is %s', async (_, chance, noise, mistake) => {
  const { decisions } = await reviewWith({ chance, bestChance: 0.5, noise });
  expect(decisions[0].mistake).toBe(mistake);
});

test('a game with no coach is refused', async () => {
  await expect(reviewWith(undefined)).rejects.toThrow("Hands has no coach, so its games can't be reviewed.");
});
