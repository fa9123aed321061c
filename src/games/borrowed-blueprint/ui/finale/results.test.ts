import { expect, test } from 'vitest';
import { inWords } from '../../../../base/catalogue/index.ts';
import { optionsSchema } from '../../rules/options.ts';
import { headline, stakes } from './results.ts';

test('a shared score is out of the game’s own rounds and pieces', () => {
  const options = optionsSchema.parse({ rounds: 2, pieces: 8 });
  expect(inWords(headline({ totals: [11], options }))).toBe('11 out of 16 together');
});

test('another size or length is played for other stakes, and a clock or a referee changes nothing', () => {
  expect(stakes({ options: { buildSeconds: 60, referee: 'strict' } })).toBeNull();
  const others = [{ columns: 5 }, { rows: 5 }, { pieces: 3, rounds: 12 }].map((options) => stakes({ options }));
  expect(others.map(({ most }) => most)).toEqual([36, 36, 36]);
  expect(new Set(others.map(({ terms }) => JSON.stringify(terms))).size).toBe(3);
});
