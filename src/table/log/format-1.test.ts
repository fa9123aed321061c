/**
 * `format-1.jsonl` was written by the release of that format, a step to a line. In its first game Cy is removed and Di
 * takes Ben's seat, which is handed back after the end. In its second, Ben moves to a tablet, a bot plays for Ada, Ben
 * stands in for her, and a spare phone claims to be hers.
 */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finishedMatch } from '../index.ts';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';

const LINES = readFileSync(new URL('format-1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');

async function reopened() {
  const { stored, process } = await sitDown({ names: [], isStarted: false });
  stored.splice(0, stored.length, ...LINES);
  return { ...(await process()), stored, process };
}

test('it opens as it was left, and looking changes nothing', async () => {
  const { see, liveTable, stored } = await reopened();
  expect(see('tablet')).toMatchObject({
    seats: [
      { id: 1, name: 'Ada', bot: 'random', isOwner: true },
      { id: 2, name: 'Ben', bot: null, isHost: true },
      { id: 4, name: 'Abacus', isHuman: false, wins: 1 },
    ],
    guests: [
      { id: 5, name: 'Di', wins: 1, wish: 'watch' },
      { id: 7, claims: 1 },
    ],
    phase: '2:guess.0',
    deadline: 1_601_200,
    chat: [{ name: 'Ben', text: 'Again!' }],
    seat: 1,
    isOwner: false,
    view: { mine: 3 },
  });
  expect(finishedMatch(liveTable.table, 'Di', 1)).toMatchObject({
    record: { players: ['Ada', 'Di', 'Cy (random bot)', 'Abacus (random bot)'] },
    result: { winners: [1, 2, 3] },
    seat: 1,
  });
  expect(stored).toEqual(LINES);
});

test('it goes on in the new format, with its receipts, and opens again', async () => {
  const { move, act, see, stored, process } = await reopened();
  expect(await codeOf(move('tablet', hide(3), { id: 'last move' }))).toBe('accepted');
  expect(await codeOf(act('tablet', { type: 'admit', guest: 7 }))).toBe('host-only');
  await move('tablet', { type: 'guess', number: 1 }, { id: 'first new move' });
  expect(stored.slice(0, -1)).toEqual(LINES);
  expect(JSON.parse(stored.at(-1))[0]).toEqual({ type: 'upgraded', format: 2 });
  expect((await process()).see('tablet')).toEqual(see('tablet'));
});
