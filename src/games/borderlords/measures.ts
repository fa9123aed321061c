import { at, range, sum } from '../../base/lists.ts';
import type { Measure, Measures } from '../../engine/measures.ts';
import { total } from './rules/pieces.ts';
import type { State } from './rules/rules.ts';
import { alliances, totalPoints } from './rules/scoring.ts';

const cubes: Measure<State> = {
  id: 'cubes',
  title: 'Cubes wasted',
  description: 'Where the cubes that reach the mat end up, in cubes a game.',
  unit: 'amount',
  order: ['Left on the mat', 'Given for no points', 'Given for points'],
  read({ state: { mat, boxes, favours, options } }, note) {
    let [paid, wasted] = [0, 0];
    for (const { gifts, points } of alliances(boxes, favours, options)) {
      gifts.forEach((gift, seat) => {
        if (at(points, seat) > 0) paid += total(gift);
        else wasted += total(gift);
      });
    }
    note('Left on the mat', total(mat));
    note('Given for no points', wasted);
    note('Given for points', paid);
  },
};

const tribes: Measure<State> = {
  id: 'tribes',
  title: 'How tribes are won',
  description: 'The share of tribes whose first place is settled in each way.',
  unit: 'share',
  order: ['With no rival', 'By value', 'By favoured cubes', 'By nobody'],
  read({ state: { boxes, favours, options } }, note) {
    alliances(boxes, favours, options).forEach(({ gifts, values }, tribe) => {
      const favoured = (seat: number) => at(gifts, seat)[at(favours, tribe)];
      const ranking = range(values.length).sort((a, b) => at(values, b) - at(values, a) || favoured(b) - favoured(a));
      const [first, second] = [at(ranking, 0), at(ranking, 1)];
      const isLevel = values[first] === values[second];
      note('With no rival', !isLevel && values[second] === 0);
      note('By value', !isLevel && values[second] !== 0);
      note('By favoured cubes', isLevel && favoured(first) > favoured(second));
      note('By nobody', isLevel && favoured(first) === favoured(second));
    });
  },
};

const favouredCubes: Measure<State> = {
  id: 'favoured',
  title: 'The weight of favoured cubes',
  description: 'Cubes that go to a tribe that favours them, as a share of all tribute.',
  unit: 'share',
  read({ state: { boxes, favours, options } }, note) {
    const opened = alliances(boxes, favours, options);
    const favoured = sum(opened.map(({ gifts }, tribe) => sum(gifts.map((gift) => gift[at(favours, tribe)]))));
    if (favoured === 0) return;
    note('By number', favoured / sum(opened.map(({ gifts }) => sum(gifts.map(total)))));
    note('By value', (favoured * options.favouredValue) / sum(opened.map(({ values }) => sum(values))));
  },
};

export const measures: Measures<State> = {
  own: [cubes, tribes, favouredCubes],
  beforeLastRound({ states, state }) {
    const { boxes } = states.find(({ round }) => round === state.options.rounds - 1) ?? state;
    return totalPoints(alliances(boxes, state.favours, state.options), state.players);
  },
};
