import { afterEach, expect, test, vi } from 'vitest';
import { range } from '../../base/lists.ts';
import { addressOf, png } from '../../engine/pictures/testing/samples.ts';
import { findArt, forgetArt } from './art.ts';

const A = addressOf('png', png());
const kept = (id) => findArt(id, async () => null);

afterEach(() => vi.useRealTimers());

test('only pictures are kept, and they can be fetched again once they are forgotten', async () => {
  const sent = async () => ({ A, B: 'https://example.org/b.png', C: 'data:image/svg+xml;base64,PHN2Zy8+', D: 4 });
  expect([await findArt('mixed', sent), await kept('mixed')]).toEqual([{ A }, { A }]);
  await forgetArt('mixed');
  expect([await kept('mixed'), await findArt('mixed', sent), await kept('mixed')]).toEqual([{}, { A }, { A }]);
});

test('the pack that has been unused for longest makes way for a ninth', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const id of [...range(8), 0, 8]) {
    vi.setSystemTime(Date.now() + 1000);
    await findArt(`pack ${id}`, async () => ({ A }));
  }
  expect([await kept('pack 0'), await kept('pack 1'), await kept('pack 2')]).toEqual([{ A }, {}, { A }]);
});
