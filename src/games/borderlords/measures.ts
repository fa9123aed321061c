import { at, range, sum } from '#base';
import type { Measure, Measures } from '#engine';
import { message } from './messages/index.ts';
import { total } from './rules/pieces.ts';
import type { State } from './rules/rules.ts';
import { alliances, totalPoints } from './rules/scoring.ts';

const cubes: Measure<State> = {
  id: 'cubes',
  title: message('measure.cubes.title'),
  description: message('measure.cubes.description'),
  unit: 'amount',
  order: [message('label.leftOnMat'), message('label.wasted'), message('label.paid')],
  read({ state: { mat, gatherings, boxes, favours, options } }, note) {
    let [paid, wasted] = [0, 0];
    for (const { gifts, points } of alliances(boxes, favours, options)) {
      gifts.forEach((gift, seat) => {
        if (at(points, seat) > 0) paid += total(gift);
        else wasted += total(gift);
      });
    }
    note(
      message('label.leftOnMat'),
      options.leftoversStay ? total(mat) : sum(gatherings.map(({ left }) => total(left))),
    );
    note(message('label.wasted'), wasted);
    note(message('label.paid'), paid);
  },
};

const tribes: Measure<State> = {
  id: 'tribes',
  title: message('measure.tribes.title'),
  description: message('measure.tribes.description'),
  unit: 'share',
  order: [message('label.noRival'), message('label.byValue'), message('label.byFavoured'), message('label.byNobody')],
  read({ state: { boxes, favours, options } }, note) {
    alliances(boxes, favours, options).forEach(({ gifts, values }, tribe) => {
      const favoured = (seat: number) => at(gifts, seat)[at(favours, tribe)];
      const ranking = range(values.length).sort((a, b) => at(values, b) - at(values, a) || favoured(b) - favoured(a));
      const [first, second] = [at(ranking, 0), at(ranking, 1)];
      const isLevel = values[first] === values[second];
      note(message('label.noRival'), !isLevel && values[second] === 0);
      note(message('label.byValue'), !isLevel && values[second] !== 0);
      note(message('label.byFavoured'), isLevel && favoured(first) > favoured(second));
      note(message('label.byNobody'), isLevel && favoured(first) === favoured(second));
    });
  },
};

const favouredCubes: Measure<State> = {
  id: 'favoured',
  title: message('measure.favoured.title'),
  description: message('measure.favoured.description'),
  unit: 'share',
  read({ state: { boxes, favours, options } }, note) {
    const opened = alliances(boxes, favours, options);
    const favoured = sum(opened.map(({ gifts }, tribe) => sum(gifts.map((gift) => gift[at(favours, tribe)]))));
    if (favoured === 0) return;
    note(message('label.byNumber'), favoured / sum(opened.map(({ gifts }) => sum(gifts.map(total)))));
    note(message('label.byValue'), (favoured * options.favouredValue) / sum(opened.map(({ values }) => sum(values))));
  },
};

export const measures: Measures<State> = {
  own: [cubes, tribes, favouredCubes],
  beforeLastRound({ states, state }) {
    const { boxes } = states.find(({ round }) => round === state.options.rounds - 1) ?? state;
    return totalPoints(alliances(boxes, state.favours, state.options), state.players);
  },
};
