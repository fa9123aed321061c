import { expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { amended, EMPTY_LEDGER, entered, entriesOf, entryOf } from './ledger.ts';

test.each([1, 32, 33, 1024, 1025])('a ledger of %i reads as its list does, and no change alters it', (length) => {
  const items = range(length).map((number) => ({ number }));
  const ledger = items.reduce(entered, EMPTY_LEDGER);
  const other = { number: -1 };
  expect(entriesOf(entered(ledger, other))).toEqual([...items, other]);
  expect(entriesOf(amended(ledger, length - 1, other))).toEqual([...items.slice(0, -1), other]);
  expect(range(length + 1).map((index) => entryOf(ledger, index))).toEqual([...items, undefined]);
});
