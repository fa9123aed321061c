import { expect, test } from 'vitest';
import { pipsOf } from '#base';
import { project } from '../../art/projection.ts';
import { SPACES } from '../../rules/card.ts';
import { closeFrameFor, frameFor, pointOf } from './layout.ts';

const PIP_RADIUS = 0.1;

const cornersOf = (spot) =>
  [0, 1].flatMap((right) => [0, 1].flatMap((back) => [0, 1].map((up) => pointOf(spot, right, back, up))));

const isInside = ({ x, y }, frame) =>
  x >= frame.x && x <= frame.x + frame.width && y >= frame.y && y <= frame.y + frame.height;

test.each(SPACES)('no stack drawn after space %i, however tall, can cover its pips', (space) => {
  const across = pipsOf(6).map(([x]) => x);
  const left = pointOf({ space, floor: 0 }, Math.min(...across) - PIP_RADIUS).x;
  const right = pointOf({ space, floor: 0 }, Math.max(...across) + PIP_RADIUS).x;
  const covering = SPACES.slice(space + 1).filter((other) => {
    const outline = cornersOf({ space: other, floor: 0 }).map(({ x }) => x);
    return Math.min(...outline) < right && Math.max(...outline) > left;
  });
  expect(covering).toEqual([]);
});

test('stacks stand upright, so each keeps to its lane', () => {
  expect(project(1, 1, 6).x).toBe(project(1, 1, 0).x);
});

test.each(SPACES)('both frames hold a tower of six on space %i', (space) => {
  const heightAt = (other) => (other === space ? 6 : 0);
  const corners = [0, 5].flatMap((floor) => cornersOf({ space, floor }));
  for (const frame of [frameFor(heightAt), closeFrameFor(heightAt, 1)]) {
    expect(corners.filter((corner) => !isInside(corner, frame))).toEqual([]);
  }
});
