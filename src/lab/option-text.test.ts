import { expect, test } from 'vitest';
import { formatValue, parseValue, parseValues } from './option-text.ts';

test.each([
  ['3', 3],
  ['null', null],
  ['true', true],
  ['ranked', 'ranked'],
  ['"3"', '3'],
  ['"a,b"', 'a,b'],
  ['[3, 2, 1]', [3, 2, 1]],
  ['3,2,1', [3, 2, 1]],
  ['[210/120,222/000]', ['210/120', '222/000']],
  [
    '[[0,1],[2,3]]',
    [
      [0, 1],
      [2, 3],
    ],
  ],
])('the value %s', (text, value) => {
  expect(parseValue(text)).toEqual(value);
  expect(parseValues(formatValue(value))).toEqual([value]);
});

test.each([
  ['2,3', [2, 3]],
  ['[1], ranked, [3,2]', [[1], 'ranked', [3, 2]]],
  ['2..4', [2, 3, 4]],
  ['null,0..7:3', [null, 0, 3, 6]],
  ['0..0.3:0.1', [0, 0.1, 0.2, 0.3]],
])('the values %s', (text, values) => expect(parseValues(text)).toEqual(values));

test.each(['4..2', '0..1000', '1..2:0', '1..1:0'])('the sweep %s is refused', (text) => {
  expect(() => parseValues(text)).toThrow('must go upwards');
});
