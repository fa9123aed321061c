import { expect, test } from 'vitest';
import * as z from 'zod';
import { games } from '../../entry/games.ts';
import { formatField, formatValue } from './notation.ts';
import { findOption, optionsIn, readField, readValue, readValues } from './read.ts';

const motto = { key: 'motto', schema: z.string() };
const optionCalled = (key) =>
  [...games.flatMap(({ schemas }) => optionsIn(schemas.options)), motto].find((option) => option.key === key);

test.each([
  ['rounds', ' ３ ', 3],
  ['seconds', 'null', null],
  ['seconds', 'None', null],
  ['seconds', 'no clock', null],
  ['seconds', '0,5', 0.5],
  ['seconds', '1,000', 1000],
  ['seconds', '1 000', 1000],
  ['openScores', 'TRUE', true],
  ['openScores', 'no', false],
  ['rewards', 'Ranked', 'ranked'],
  ['rewards', '[3, 2, 1]', [3, 2, 1]],
  ['rewards', '3,2', [3, 2]],
  ['rewards', '［３，２］', [3, 2]],
  ['deck', '[210/120, ２２２/０００]', ['210/120', '222/000']],
  ['deck', '222/000,000/123', ['222/000', '000/123']],
  [
    'teams',
    '[[0,1],[2,3]]',
    [
      [0, 1],
      [2, 3],
    ],
  ],
  ['motto', '"3"', '3'],
  ['motto', '007', '007'],
  ['motto', 'Ａ, b; c', 'Ａ, b; c'],
])('%s=%s', (key, text, value) => {
  expect(readValue(optionCalled(key), text)).toEqual(value);
  expect(readValues(optionCalled(key), formatValue(value))).toEqual([value]);
});

test.each([
  ['rounds', '2,3,', [2, 3]],
  ['rounds', '２、３', [2, 3]],
  ['rewards', '[1], ranked, [3,2]', [[1], 'ranked', [3, 2]]],
  ['rounds', '2..4', [2, 3, 4]],
  ['rounds', '2 … 4', [2, 3, 4]],
  ['rounds', '1-2, 4 – 5', [1, 2, 4, 5]],
  ['seconds', 'null,1..8:3', [null, 1, 4, 7]],
  ['seconds', '0.1..0.4:0.1', [0.1, 0.2, 0.3, 0.4]],
  ['seconds', '30,100', [30, 100]],
  ['seconds', '0,5; 1,000', [0.5, 1000]],
])('the values %s=%s', (key, text, values) => expect(readValues(optionCalled(key), text)).toEqual(values));

test.each([
  ...['4..2', '0..1000', '1..2:0', '1..1:0'].map((text) => ['rounds', text, 'must go upwards']),
  ['seconds', '30, 1,000', '"1,000" could be one number or two. Write 1000.'],
  ['seconds', '1.000', '"1.000" could be 1000 or 1.'],
  ['rounds', '2, lots', `"lots" won't do. Give a whole number from 1 to 6.`],
  ['rounds', ' ', 'A value is missing. Give a whole number from 1 to 6.'],
  ['seconds', '0', 'Give "none" or a number above 0 up to 86400.'],
  ['talk', 'sung', 'Give "spoken" or "typed".'],
  ['openScores', '2', 'Give "yes" or "no".'],
  ['rewards', '3, 2', 'Give "ranked" or a list in square brackets of 1 to 4 whole numbers from 0 to 99.'],
  ['stonePoints', '[1,2]', 'Give a list in square brackets of 4 whole numbers from 0 to 99.'],
  ['deck', '[333/333]', 'Remember that a card is two rows of three heights'],
])('%s=%s is refused in plain words', (key, text, words) => {
  expect(() => readValues(optionCalled(key), text)).toThrow(words);
});

test.each([
  ['rounds', ' 2 ', 2],
  ['rounds', '2,', 2],
  ['rounds', '２', 2],
  ['rounds', ' ', 3],
  ['poolSize', 'none', null],
  ['rewards', '4', [4]],
  ['rewards', '3, 2;1', [3, 2, 1]],
  ['rewards', '[3, 2]', [3, 2]],
  ['deck', '210/120 222/000, 000/123', ['210/120', '222/000', '000/123']],
  ['motto', '1.000', '1.000'],
  ['motto', '"3"', '"3"'],
])('the field %s, holding %j', (key, text, value) => {
  expect(readField(optionCalled(key), text)).toEqual(value);
  expect(readField(optionCalled(key), formatField(value))).toEqual(value);
});

test.each([
  ['rounds', '2 3', `"2 3" won't do. Give a whole number from 1 to 6.`],
  ['rounds', '1.000', '"1.000" could be 1000 or 1.'],
  ['deck', '333/333', 'Remember that a card is two rows of three heights'],
])('the field %s, holding %j, is refused', (key, text, words) => {
  expect(() => readField(optionCalled(key), text)).toThrow(words);
});

test.each(['poolSize', 'POOL_SIZE', 'pool size', 'Dice in the pool'])('%s names an option', (typed) => {
  expect(findOption(games[0], typed).key).toBe('poolSize');
});
