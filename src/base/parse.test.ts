import { expect, test } from 'vitest';
import * as z from 'zod';
import { parse } from './parse.ts';

test('a long list is refused at its first fault, and the rest is not looked at', () => {
  let looks = 0;
  const item = z.preprocess((value) => {
    looks++;
    return value;
  }, z.string());
  expect(() => parse(z.object({ names: z.array(item) }), { names: ['Ada', ...Array(1000).fill(7)] })).toThrow(
    '"names.1" can\'t be 7',
  );
  expect(looks).toBe(2);
});
