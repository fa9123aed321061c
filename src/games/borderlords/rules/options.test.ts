import { expect, test } from 'vitest';
import { borderlords } from '../game.ts';
import { counts, following, place, playedBy, setUp, supplies, supply, tribute } from '../testing/notation.ts';

const gathered = (options) =>
  following(setUp(2, options), ...supplies('7 oil, 5 gold'), place(0, '1 oil, 1 gold'), place(1, '1 oil'));

test('with three tribes, only the first three have favours, take gifts and score', () => {
  const state = gathered({ tribes: 3, rounds: 1 });
  expect(state.favours).toHaveLength(3);
  expect(() => following(state, tribute(1, 'beaver: 3 oil'))).toThrow('This game is played without the Beaver.');
  const { scores, detail } = borderlords.result(following(state, ...borderlords.close(state, {})));
  expect([scores, Object.keys(detail.tribes)]).toEqual([
    [1, 1],
    ['elk', 'wolf', 'bear'],
  ]);
});

test.each([1, 3, 4])('the supply is rolled with %i dice, and with no other number', (supplyDice) => {
  const { events } = playedBy(['random', 'random'], 1, { supplyDice });
  const rolls = events.filter(({ type }) => type === 'supply');
  expect(new Set(rolls.map(({ dice }) => dice.length))).toEqual(new Set([supplyDice]));
  expect(() => following(setUp(2, { supplyDice }), supply('wheat', 3, 4))).toThrow(/rolled with \d di.*, not 2\./);
});

test('leftovers that do not stay go back to the supply', () => {
  const [kept, cleared] = [true, false].map((leftoversStay) => gathered({ leftoversStay }));
  expect([kept.mat.oil, kept.supply.oil]).toEqual([1, 23]);
  expect([cleared.mat, cleared.supply.oil]).toEqual([counts(''), 24]);
});

test('open tribute is shown once everyone has paid, and closed tribute is not', () => {
  const shownAfter = (openTribute, ...events) =>
    borderlords.view(following(gathered({ openTribute }), ...events), 'audience').shownBoxes;
  const paid = [tribute(1, 'fox: 3 oil'), tribute(0, 'elk: 3 oil, 5 gold')];
  expect(shownAfter(true, paid[0])[1].fox).toEqual(counts(''));
  expect(shownAfter(true, ...paid)[1].fox).toEqual(counts('3 oil'));
  expect(shownAfter(false, ...paid)).toBeNull();
});
