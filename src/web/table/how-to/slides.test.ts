import { expect, test } from 'vitest';
import { positionAt } from './slides.ts';

test.each([
  ['a clock that is behind', -2, 0, 0],
  ['the start', 0, 0, 0],
  ['the turn of a slide', 8, 1, 0],
  ['a reload half-way', 20, 2, 0.5],
  ['the end', 40, 4, 1],
  ['a clock that is ahead', 45, 4, 1],
])('five slides in forty seconds, at %s', (_, seconds, index, part) => {
  expect(positionAt(seconds, 40, 5)).toEqual({ index, part });
});
