import { sizeOf } from '../cards/grid.ts';

const SIDES = [3, 4, 5, 6];

export const EVERY_SIZE = SIDES.flatMap((columns) =>
  SIDES.flatMap((rows) => [3, 4, 5, 6, 7, 8].map((pieces) => sizeOf({ columns, rows, pieces }))),
);
