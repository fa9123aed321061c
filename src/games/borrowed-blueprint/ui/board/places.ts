/** What a cell is called. Each name is a legal clue, so a director can repeat whatever a screen reader says. */

import type { Message } from '#base';
import { type Cell, columnOf, rowOf, type Size } from '../../cards/grid.ts';
import { message } from '../messages/index.ts';

/** On four by four, each cell that is no corner can be named with no counting. */
const UNCOUNTED = ['B1', 'C1', 'A2', 'B2', 'C2', 'D2', 'A3', 'B3', 'C3', 'D3', 'B4', 'C4'] as const;

/** Corners and middles go by those words, and other cells are counted from the nearest corner. */
export function placeName(cell: Cell | null, { columns, rows }: Size): Message {
  if (!cell) return message('place.off');
  const uncounted = columns === 4 && rows === 4 && UNCOUNTED.find((each) => each === cell);
  if (uncounted) return message(`place.fourByFour.${uncounted}`);

  const [left, top] = [columnOf(cell), rowOf(cell)];
  const [right, bottom] = [columns - 1 - left, rows - 1 - top];
  const [across, down] = [Math.min(left, right), Math.min(top, bottom)];
  const [side, end] = [left <= right ? 'left' : 'right', top <= bottom ? 'top' : 'bottom'] as const;
  if (left === right && top === bottom) return message('place.centre');
  if (left === right && down === 0) return message(`place.middle.${end}`);
  if (top === bottom && across === 0) return message(`place.middle.${side}`);
  if (across + down === 0) return message(`place.${end}.${side}.corner`);
  if (down === 0) return message(`place.${end}.${side}.across`, { across });
  if (across === 0) return message(`place.${end}.${side}.down`, { down });
  return message(`place.${end}.${side}.inside`, { across, down });
}
