/** Drawing on paper. The PDF writer is large, so it is imported from `pdf.ts` when it is needed. */
export { type Edition, PAPERS, type Paper } from './edition.ts';
export type { Fonts } from './faces.ts';
export {
  around,
  cellsOf,
  centreOf,
  columnsOf,
  inset,
  POINTS_A_MILLIMETRE,
  splitLeft,
  splitTop,
  square,
} from './geometry.ts';
export { INK, SOFT_INK, tint, WHITE } from './ink.ts';
export type { Book, Kit, Picture, Point, Rect, Sheet, TextStyle } from './kit.ts';
export { countBetween, kitTextsFor, type PlayedAs, readKitOptions } from './options.ts';
export { circle, lattice, leftEdge, outline, topEdge } from './paths.ts';
