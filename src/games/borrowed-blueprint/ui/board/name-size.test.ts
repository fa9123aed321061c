import { expect, test } from 'vitest';
import { nameSize } from './name-size.ts';

test.each([
  ['cat', 27, false],
  ['Bananas', 22, false],
  ['MAMMOTH', 16, false],
  ['Kugelschreiber', 12, false],
  ['le petit hérisson', 18, false],
  ['Donaudampfschifffahrt', 11, true],
])('"%s" is set at %i hundredths of its piece', (name, hundredths, mayBreak) => {
  const fit = nameSize(name);
  expect([Math.floor(fit.size), fit.mayBreak]).toEqual([hundredths, mayBreak]);
});
