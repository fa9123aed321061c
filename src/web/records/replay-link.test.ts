import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playGame } from '../../engine/play-game.ts';
import { games } from '../../entry/games.ts';
import { MOST_UNPACKED_MEGABYTES, pack, unpack } from './replay-link.ts';

const deflated = (content) => deflateSync(JSON.stringify(content)).toString('base64url');

test.each(games)('$title: a link holds the whole record, as release 1’s longer links do', async (game) => {
  const { record } = playGame(game, { bots: ['easy', 'easy', 'easy', 'easy'], seed: 1 });
  const [link, olderLink] = [await pack(record), deflated(record)];
  expect(await unpack(link)).toEqual(record);
  expect(await unpack(olderLink)).toEqual(record);
  expect(link.length).toBeLessThan(olderLink.length);
});

test('a link unpacks up to the limit, and no further', async () => {
  const ofSize = (bytes) => deflated('x'.repeat(bytes - 2));
  await expect(unpack(ofSize(MOST_UNPACKED_MEGABYTES * 2 ** 20))).resolves.toBeTypeOf('string');
  await expect(unpack(ofSize(MOST_UNPACKED_MEGABYTES * 2 ** 20 + 1))).rejects.toThrow('over 8 MB');
});

test.each([
  ['cut short', deflated({ events: [1, 2, 3] }).slice(0, -6)],
  ['empty', ''],
  ['with more events than values', deflated([{}, [{ type: 'bell', columns: { by: ['clock'] } }], [0, 0]])],
  ['with an event of no kind', deflated([{}, [], [0]])],
])('a link that is %s is refused', async (_, link) => {
  await expect(unpack(link)).rejects.toThrow('This link is not whole');
});
