import type { Tribe } from '../rules/pieces.ts';
import { both, dot, type Layer } from './layers.ts';

/** Laid over a beast's head, these shut its eyes: a patch of its fur, and the line of its lashes. */
export const EYELIDS: Readonly<Record<Tribe, readonly Layer[]>> = {
  elk: [both('M6 67Q8 58 17 58Q16 68 6 67Z', '#c98f4e'), both('M7 66Q13 66 16 61', undefined, 1.8)],
  wolf: [both('M8 55L12 49L23 46Q21 56 8 55Z', '#aeb7c0', 1.6)],
  bear: [both(dot(16, 51.5, 5), '#55321c'), both('M9 49L23 44M11 53Q16 56 21 51', undefined, 2.5)],
  beaver: [both(dot(16, 42, 4.8), '#a9602e'), both('M12 42Q16 46 20 42', undefined, 1.8)],
  fox: [both('M7 65Q11 52 26 51Q22 65 7 65Z', '#ea7422'), both('M8 64Q19 63 24 54', undefined, 2)],
};
