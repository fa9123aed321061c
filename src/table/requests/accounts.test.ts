import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { Step, USUAL_LIMITS } from '../log/step.ts';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';
import { account } from './accounts.ts';

/** Answers whether a request is carried out. */
async function desk() {
  const step = new Step((await sitDown()).liveTable.table, { limits: USUAL_LIMITS }, 0);
  return (key, id, request = 'the same') => {
    let isCarriedOut = false;
    account(step, key, { id, content: request }, () => {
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

test("a table remembers each sender's last 4,000 ids, whatever anybody else sends", async () => {
  const ask = await desk();
  ask('Ben', 0);
  for (const id of range(4200)) ask('Ada', id);
  expect([4199, 2000, 200, 99].map((id) => ask('Ada', id))).toEqual([false, false, false, true]);
  expect(ask('Ben', 0)).toBe(false);
});

test('somebody who never stops chatting uses up their own share, and the others play on', async () => {
  const { act, move, see } = await sitDown({ isStarted: false, deps: { limits: { ...USUAL_LIMITS, requests: 100 } } });
  await act('Cy', { type: 'queue', name: 'Cy' });
  const answers = [];
  for (const _ of range(100)) answers.push(await codeOf(act('Cy', { type: 'chat', text: 'Me!' })));
  expect(answers.indexOf('too-many-steps')).toBe(49);
  await act('Ada', { type: 'start' });
  await move('Ben', hide(1));
  await act('Ada', { type: 'end' });
  expect(see().status).toBe('over');
});
