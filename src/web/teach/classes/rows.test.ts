import { expect, test } from 'vitest';
import { readClassList } from './list/index.ts';
import { doubles, newcomers, rowsOf, withRows } from './rows.ts';

const [SAM, ADA, BEN, SAM_TOO] = ['Sam Brown', 'Ada Lovelace', 'Ben ', 'Sam Cole'].map((name) => {
  const [given, family] = name.split(' ');
  return { given, family };
});

test('groups follow a pupil who gains a namesake or is renamed, lose one who is dropped, and keep a visitor', () => {
  const before = { pupils: [SAM, ADA, BEN], groups: [['Sam', 'Ada', 'Visitor'], ['Ben']] };
  const [sam, ada] = rowsOf(before.pupils);
  expect(withRows(before, [sam, { ...ada, given: ' Addy ' }, SAM_TOO, { given: ' ', family: '' }])).toEqual({
    pupils: [SAM, { ...ADA, given: 'Addy' }, SAM_TOO],
    groups: [['Sam B.', 'Addy', 'Visitor']],
  });
});

test('a list that is pasted again adds only its newcomers', () => {
  expect(newcomers([{ given: 'SAM', family: 'BROWN' }, SAM_TOO, BEN], [SAM, BEN])).toEqual([SAM_TOO, BEN]);
});

test('a whole name that is there twice is marked, however it was written, and a namesake is not', () => {
  const { pupils } = readClassList('SMITH, Amelia\nJONES, Amelia\namelia smith');
  expect(doubles(pupils)).toEqual([pupils[0], pupils[2]]);
});
