import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { keptTo, matchSizes, mixed } from './deal.ts';

/** Heats in a row, for as many people as each has. */
function evening(...counts) {
  const history = [];
  for (const count of counts) {
    const places = matchSizes(count, 4);
    history.push(mixed(range(count), { places, isSmall: places.map((size) => size < places[0]), history }));
  }
  return history;
}

const inSmall = (heat) => heat.filter(({ length }) => length < heat[0].length).flat();
const pairsIn = (heat) =>
  heat.flatMap((match) => match.flatMap((a) => match.filter((b) => a < b).map((b) => `${a} ${b}`)));
const written = (heat) => heat.map((match) => match.join('')).join(' ');

test.each([
  [0, '0'],
  [4, '4'],
  [5, '3 2'],
  [7, '4 3'],
  [9, '3 3 3'],
  [13, '4 3 3 3'],
])('%i people make matches of %s', (people, sizes) => {
  expect(matchSizes(people, 4).join(' ')).toBe(sizes);
});

test('those who came together play their first match together', () => {
  expect(written(evening(7)[0])).toBe('0123 456');
});

test.each([
  [9, 4],
  [16, 3],
  [24, 3],
  [40, 5],
])('%i people meet nobody twice in %i heats', (people, heats) => {
  const pairs = evening(...Array(heats).fill(people)).flatMap(pairsIn);
  expect(new Set(pairs).size).toBe(pairs.length);
});

test.each([[[7, 7, 8, 8]], [[7, 8, 7, 7]], [[7, 7, 7, 7]], [[6, 7, 7, 7]], [[5, 5, 5, 5, 5]], [[39, 39, 39]]])(
  'in heats of %j, nobody has the small match twice running',
  (counts) => {
    const heats = evening(...counts).map(inSmall);
    expect(heats.flat().length).toBeGreaterThan(0);
    for (const [index, small] of heats.entries())
      expect(small.filter((id) => heats[index - 1]?.includes(id))).toEqual([]);
  },
);

test.each([5, 7, 10, 13, 38])('%i people share the small matches, to within one', (people) => {
  const all = evening(...Array(6).fill(people)).flatMap(inSmall);
  const shares = range(people).map((id) => all.filter((other) => other === id).length);
  expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
});

test.each([
  ['stands as it is', 'ab cdef', 'abcdef', 'ab cdef'],
  ['gives a newcomer the smallest match', 'ab cdef', 'abcdefg', 'abg cdef'],
  ['leaves nobody alone', 'ab cdef', 'acdef', 'af cde'],
  ['opens a match for a ninth', 'abcd efgh', 'abcdefghi', 'abc efgh id'],
  ['closes the smallest when it is not needed', 'abc def ghi', 'abcdefgh', 'abcg defh'],
])("the host's grouping %s", (_, grouping, people, after) => {
  const heat = grouping.split(' ').map((match) => [...match]);
  expect(written(keptTo(heat, [...people], { min: 2, max: 4 }))).toBe(after);
});

test('whoever comes and goes, a grouping seats everybody once, in legal matches', () => {
  const people = fc.shuffledSubarray(range(40), { minLength: 5 });
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 40 }), people, (before, after) => {
      const heat = keptTo(evening(before)[0], after, { min: 2, max: 4 });
      expect(heat.flat().sort()).toEqual([...after].sort());
      expect(heat).toHaveLength(Math.ceil(after.length / 4));
      expect(heat.filter(({ length }) => length < 2 || length > 4)).toEqual([]);
    }),
    { seed: 1, numRuns: 100 },
  );
});
