/** A tribute box laid flat, seen from its outside. */
import { leftEdge, topEdge } from '#print';
import type { Sizes } from './sizes.ts';

const TUCK = 8;
/** How far the sides of a tab or of the tuck lean in, so that they clear the folds beside them. */
const TAPER = 2;

/** Down the middle: the front, the base, the back, the lid and its tuck. */
export function netOf({ side, height: wall }: Sizes['box']) {
  const tab = wall * 0.7;
  const band = (y: number, height: number) => ({ x: wall, y, width: side, height });
  const [front, base, back, lid] = [
    band(0, wall),
    band(wall, side),
    band(wall + side, wall),
    band(2 * wall + side, side),
  ];
  const tuck = band(lid.y + side, TUCK);
  const left = { x: 0, y: wall, width: wall, height: side };
  const right = { ...left, x: wall + side };
  // On the ends of the left and right walls.
  const tabs = [left, right].flatMap(({ x }) => [wall - tab, back.y].map((y) => ({ x, y, width: wall, height: tab })));

  // The right half of the outline, from the top. The left is its reflection.
  const [near, far] = [right.x, right.x + wall];
  const half = [
    [near, 0],
    [near, base.y],
    [near + TAPER, base.y - tab],
    [far - TAPER, base.y - tab],
    [far, base.y],
    [far, back.y],
    [far - TAPER, back.y + tab],
    [near + TAPER, back.y + tab],
    [near, back.y],
    [near, tuck.y],
    [near - TAPER, tuck.y + TUCK],
  ] as const;
  const corners = [...half, ...half.map(([x, y]) => [far - x, y]).reverse()];
  const across = (y: number) => topEdge({ x: 0, y, width: far, height: 0 });
  return {
    width: far,
    height: tuck.y + TUCK,
    faces: { front, base, back, lid, left, right },
    tabs,
    cut: `M${corners.map((corner) => corner.join(' ')).join('L')}Z`,
    fold: across(base.y) + across(back.y) + topEdge(lid) + topEdge(tuck) + leftEdge(base) + leftEdge(right),
  };
}
