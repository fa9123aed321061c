import { expect, test } from 'vitest';
import { range } from '../engine/lists.ts';
import { once } from './receipts.ts';
import { Step } from './step.ts';
import { sitDown } from './testing/sit-down.ts';

/** Answers whether a request is carried out. */
async function desk() {
  const step = new Step((await sitDown()).sitting.table, {}, 0);
  return (key, id, request = 'the same') => {
    let isCarriedOut = false;
    once(step, key, id, request, () => {
      isCarriedOut = true;
    });
    return isCarriedOut;
  };
}

test("an id is its sender's own, and can't pass for another", async () => {
  const ask = await desk();
  const ids = ['1', '11', '', '"]', '1"]5\n[2,"7', '\\', '🎲'];
  expect([...ids.map((id) => ask('Ada', id)), ask('Ben', '1'), ask('Ben', '7')]).not.toContain(false);
  expect(ids.map((id) => ask('Ada', id))).not.toContain(true);
  expect(() => ask('Ada', '11', 'another')).toThrow('already been used');
});

test('a table remembers its last 4,000 ids, and not many more', async () => {
  const ask = await desk();
  for (const id of range(4200)) ask('Ada', id);
  expect([4199, 2000, 200, 99].map((id) => ask('Ada', id))).toEqual([false, false, false, true]);
});
