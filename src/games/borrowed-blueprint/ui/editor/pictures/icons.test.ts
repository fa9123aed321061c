import { expect, onTestFinished, test } from 'vitest';
import { readerOf, setReader } from '#base';
import { GROUPS } from './icon-search.ts';
import { findIcons, iconsIn, NOTICE } from './icons.ts';

test.each([
  ['cat', 'cat'],
  ['A Dog ', 'dog'],
  ['carrots', 'carrot'],
  ['bus', 'bus'],
  ['apple', 'red-apple'],
  ['car', 'automobile'],
  ['elep', 'elephant'],
  ['aubergine', 'eggplant'],
  ['big horse', 'horse'],
  ['le chat', 'cat'],
  ["l'ecole", 'school'],
  ['el perro', 'dog'],
  ['der Käse', 'cheese-wedge'],
])('"%s" is first offered %s', async (name, id) => expect((await findIcons(name))[0].id).toBe(id));

test.each([
  ['fr', 'chien'],
  ['es', 'perro'],
  ['en', 'dog'],
])('a reader of %s is told that it is "%s"', async (language, label) => {
  setReader(readerOf([language]));
  onTestFinished(() => setReader(readerOf([])));
  expect(await findIcons('dog', 1)).toMatchObject([{ label }]);
});

test.each(['', '?!', 'qqqq'])('"%s" has no picture', async (name) => {
  expect(await findIcons(name)).toEqual([]);
});

test.each(GROUPS)('there are plenty of icons in %s', async (group) => {
  expect((await iconsIn(group)).length).toBeGreaterThan(50);
});

test("the art's notice goes with it", async () => {
  expect(await (await fetch(NOTICE)).text()).toMatch(
    /Copyright \(c\) Microsoft Corporation\.\s+Permission is hereby granted/,
  );
});
