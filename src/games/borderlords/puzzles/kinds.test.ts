import { describe, expect, test } from 'vitest';
import { range, sum } from '#base';
import { drawPuzzle, GRADES } from '#engine';
import { borderlords } from '../game.ts';
import { RESOURCES, TRIBES, total } from '../rules/pieces.ts';
import { apply } from '../rules/rules.ts';
import { completeTribute } from '../rules/tribute.ts';
import { bestPlacement, placingState } from './best-placement.ts';
import { STANDARD } from './position.ts';
import { tributeState, winningTribute } from './winning-tribute.ts';

const series = (kind, grade, count) => range(count).map((number) => drawPuzzle(borderlords, { kind, grade, number }));

/** Every way to put some things into places, as an object of counts. */
function spreads(things, [place, ...others]) {
  if (others.length === 0) return [{ [place]: things }];
  return range(things + 1).flatMap((here) =>
    spreads(things - here, others).map((rest) => ({ [place]: here, ...rest })),
  );
}

describe.each(GRADES)('%s puzzles', (grade) => {
  test('no placement that the rules allow is worth more than the best', () => {
    for (const puzzle of series('best-placement', grade, 8)) {
      const worth = (meeples) => {
        const [hand] = apply(placingState(puzzle), { by: 0, type: 'place', meeples }).hands;
        return sum(RESOURCES.map((resource) => hand[resource] * (puzzle.favours.includes(resource) ? 2 : 1)));
      };
      const all = spreads(5, ['camp', ...RESOURCES]).map(({ camp, ...meeples }) => meeples);
      const bests = all.filter((meeples) => worth(meeples) >= puzzle.worth);
      expect(new Set(bests.map(worth))).toEqual(new Set([puzzle.worth]));
      expect(bests).toContainEqual(puzzle.best);
      expect(all.filter((meeples) => bestPlacement.mark(puzzle, meeples).isSolved)).toEqual(bests);
      if (grade !== 'hard') expect(bests.length > 1).toBe(grade === 'easy');
    }
  });

  test('no tribute that the rules allow scores more than the best, and favoured first does not get there', () => {
    const ways = ({ hand }) => RESOURCES.reduce((count, each) => count * spreads(hand[each], TRIBES).length, 1);
    const small = series('winning-tribute', grade, 20).filter((puzzle) => ways(puzzle) < 14_000);
    expect(small.length).toBeGreaterThan(1);
    for (const puzzle of small.slice(0, 4)) {
      const state = tributeState(puzzle);
      const score = (gifts) => borderlords.result(apply(state, { by: 0, type: 'tribute', gifts })).scores[0];
      const all = RESOURCES.reduce(
        (tributes, resource) =>
          spreads(puzzle.hand[resource], TRIBES).flatMap((spread) =>
            tributes.map((gifts) =>
              Object.fromEntries(TRIBES.map((tribe) => [tribe, { ...gifts[tribe], [resource]: spread[tribe] }])),
            ),
          ),
        [{}],
      );
      expect(Math.max(...all.map(score))).toBe(puzzle.tribes);
      expect(score(completeTribute({ ...puzzle, options: STANDARD }, {}))).toBeLessThan(puzzle.tribes);
    }
  });

  test('the best tribute gives the whole hand, and wins the game', () => {
    for (const puzzle of series('winning-tribute', grade, 10)) {
      const end = apply(tributeState(puzzle), { by: 0, type: 'tribute', gifts: puzzle.best });
      expect(borderlords.result(end).winners).toEqual([0]);
      expect(winningTribute.mark(puzzle, puzzle.best)).toEqual({
        isSolved: true,
        score: puzzle.tribes,
        best: puzzle.tribes,
      });
    }
  });
});

test('an answer that the rules forbid is refused', () => {
  const [[placing], [paying]] = ['best-placement', 'winning-tribute'].map((kind) => series(kind, 'easy', 1));
  expect(() => bestPlacement.mark(placing, { wheat: 6 })).toThrow('You have 5 meeples, not 6.');
  expect(() => winningTribute.mark(paying, {})).toThrow('Every cube must go to a tribe');
  expect(() => winningTribute.mark(paying, { elk: { oil: total(paying.hand) + 1 } })).toThrow('You have');
});
