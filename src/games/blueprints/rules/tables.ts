/** The scoring tables, as rules sheets show them. */
import { range } from '#base';
import type { Options } from './options.ts';

export function isGlassFaceValue({ glassPoints }: Pick<Options, 'glassPoints'>): boolean {
  return glassPoints.every((points, face) => points === face + 1);
}

/** By number of dice, as far as a building goes. The last entry stands for any more. */
export function recycledTable({
  recycledPoints,
  buildingSize,
}: Pick<Options, 'recycledPoints' | 'buildingSize'>): number[] {
  return range(buildingSize).map((index) => recycledPoints[index] ?? recycledPoints.at(-1) ?? 0);
}
