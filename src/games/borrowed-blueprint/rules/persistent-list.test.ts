import { expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { appended, EMPTY_LIST, entriesOf, entryOf, updated } from './persistent-list.ts';

test.each([1, 32, 33, 1024, 1025])('a list of %i reads as an array does, and no change alters it', (length) => {
  const items = range(length).map((number) => ({ number }));
  const list = items.reduce(appended, EMPTY_LIST);
  const other = { number: -1 };
  expect(entriesOf(appended(list, other))).toEqual([...items, other]);
  expect(entriesOf(updated(list, length - 1, other))).toEqual([...items.slice(0, -1), other]);
  expect(range(length + 1).map((index) => entryOf(list, index))).toEqual([...items, undefined]);
});
