/** A building's front row as an architect would draw it, beside the points of one material. */

import { pipsOf } from '#base';
import { circle, outline, type Picture, type Rect, type Sheet, square, tint, WHITE } from '#print';
import { parseBuilding } from '../rules/building.ts';
import type { Die, Material } from '../rules/dice.ts';
import { score } from '../rules/scoring.ts';
import { COLOUR } from './kit.ts';

const FILLS: Readonly<Record<Material, string>> = {
  glass: '#dff3fb',
  wood: '#fbd5a8',
  stone: '#c3c7cc',
  recycled: '#bfe5b8',
};

/** `row` is up to three stacks, in the notation of buildings. Dice of other materials are drawn blank. */
export function elevation(row: string, material: Material): Picture {
  const building = parseBuilding(`${row} / . . .`);
  const floors = Math.max(...building.map((stack) => stack.length));
  return (sheet, within) => {
    const side = Math.min(within.height / floors, 8);
    const ground = within.y + (within.height + side * floors) / 2;
    const width = side * building.filter((stack) => stack.length > 0).length;
    const left = within.x + 14 - width / 2;
    building.forEach((stack, column) => {
      stack.forEach((die, floor) => {
        drawDie(sheet, die, { x: left + column * side, y: ground - (floor + 1) * side, ...square(side) }, material);
      });
    });
    sheet.path(`M${within.x} ${ground}h28`, { stroke: COLOUR, width: 0.5 });
    const total = { ...within, x: within.x + 30, width: within.width - 30 };
    sheet.text(`= ${score(building)[material]}`, total, { size: 15, face: 'display', colour: COLOUR, middle: true });
  };
}

function drawDie(sheet: Sheet, { material, value }: Die, face: Rect, scored: Material): void {
  const isScored = material === scored;
  const stroke = isScored ? COLOUR : tint(COLOUR, 0.5);
  sheet.path(outline(face, face.width / 8), { fill: isScored ? FILLS[material] : WHITE, stroke });
  if (!isScored) return;
  const pips = pipsOf(value).map(([x, y]) =>
    circle({ x: face.x + x * face.width, y: face.y + y * face.height }, face.width / 12),
  );
  sheet.path(pips.join(''), { fill: COLOUR });
}
