import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../base/lists.ts';
import { borderlords } from '../../game.ts';
import { NONE, TRIBES } from '../../rules/pieces.ts';
import { alliances, totalPoints, winnersBy } from '../../rules/scoring.ts';
import { anyOptions, anyPlayers } from '../../testing/arbitraries.ts';
import { FAVOURS, setUp } from '../../testing/notation.ts';
import { chances } from './contest.ts';
import { noPiles } from './piles.ts';
import { ownPurse } from './purse.ts';

/** So few cubes that ties and empty boxes are common. Nobody favours oil. */
const anyBoxes = fc
  .array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: TRIBES.length, maxLength: TRIBES.length })
  .map((cubes) =>
    Object.fromEntries(cubes.map(([liked, oil], tribe) => [TRIBES[tribe], { ...NONE, [FAVOURS[tribe]]: liked, oil }])),
  );

test("the search's scoring gives each offer the share of the win that the rules do", () => {
  const manyBoxes = fc.array(anyBoxes, { minLength: 12, maxLength: 12 });
  const agrees = fc.property(anyPlayers, anyOptions, manyBoxes, (players, options, all) => {
    const view = borderlords.view(setUp(players, options), 0);
    const offerOf = (boxes) => ownPurse({ ...view, mine: { ...view.mine, boxes } }, noPiles()).given;
    const rivals = range(players - 1).map((index) => all[index]);
    const shares = all.map((own) => {
      const winners = winnersBy(totalPoints(alliances([own, ...rivals], FAVOURS, view.options), players));
      return winners.includes(0) ? 1 / winners.length : 0;
    });
    expect(chances(view, all.map(offerOf), [rivals.map(offerOf)])).toEqual(shares);
  });
  fc.assert(agrees, { seed: 1, numRuns: 150 });
});
