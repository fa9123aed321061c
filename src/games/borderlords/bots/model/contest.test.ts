import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../../../base/lists.ts';
import { borderlords } from '../../game.ts';
import { NONE, TRIBES } from '../../rules/pieces.ts';
import { alliances, totalPoints, winnersBy } from '../../rules/scoring.ts';
import { anyOptions } from '../../testing/arbitraries.ts';
import { FAVOURS, setUp } from '../../testing/notation.ts';
import { Contest } from './contest.ts';
import { noPiles } from './piles.ts';
import { ownPurse } from './purse.ts';

/** So few cubes that ties and empty boxes are common. */
const anyCounts = fc.array(fc.nat(3), { minLength: TRIBES.length, maxLength: TRIBES.length });
/** Each player has gathered 0, 1 or 2 of every favourite, and gives a tribe those before any oil, which nobody favours. */
const anyPlayer = fc.record({ liked: fc.nat(2), guesses: fc.array(anyCounts, { minLength: 5, maxLength: 5 }) });

function boxesOf(liked, counts) {
  const boxOf = (count, tribe) => ({
    ...NONE,
    [FAVOURS[tribe]]: Math.min(liked, count),
    oil: Math.max(0, count - liked),
  });
  return Object.fromEntries(counts.map((count, tribe) => [TRIBES[tribe], boxOf(count, tribe)]));
}

test("the search's scoring gives an offer the share of the win that the rules do", () => {
  const anyTable = fc.array(anyPlayer, { minLength: 2, maxLength: 4 });
  const agrees = fc.property(anyTable, anyOptions, fc.integer({ min: 1, max: 3 }), (table, chosen, favouredValue) => {
    const players = table.length;
    const view = borderlords.view(setUp(players, { ...chosen, favouredValue }), 0);
    const opened = range(5).map((guess) =>
      alliances(
        table.map(({ liked, guesses }, seat) => boxesOf(liked, guesses[seat && guess])),
        FAVOURS,
        view.options,
      ),
    );
    const shares = opened.map((tribes) => {
      const winners = winnersBy(totalPoints(tribes, players));
      return winners.includes(0) ? 1 / winners.length : 0;
    });
    // Each guess is listed once for every order in which level scores may be settled.
    const orders = players * (players - 1);
    const [own, ...rivals] = table.map(({ liked }, seat) => ({
      purse: { ...ownPurse(view), gathered: noPiles().fill(liked) },
      offers: opened.flatMap((tribes) => Array(orders).fill(tribes.map(({ values }) => values[seat]))),
    }));
    const contest = new Contest(view, own.offers.length).against(own.purse, rivals);
    expect(contest.chanceOf(own.offers[0])).toBeCloseTo(sum(shares) / shares.length, 9);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});

test('values too high for a row each are still told apart', () => {
  const view = borderlords.view(setUp(2, { favouredValue: 99 }), 0);
  const purse = ownPurse(view);
  const contest = new Contest(view, 1).against(purse, [{ purse, offers: [[2000, 990, 0, 5000, 5000]] }]);
  expect([contest.chanceOf([2099, 1089, 1, 0, 0]), contest.chanceOf([1901, 1089, 1, 0, 0])]).toEqual([1, 0]);
});
