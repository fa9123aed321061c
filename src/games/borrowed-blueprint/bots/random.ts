import { pick, type Random } from '#base';
import { type Decision, READY } from '#engine';
import { sizeOf } from '../cards/grid.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';

/** A builder scatters the pieces, and a director gives up any piece that is owed. Otherwise it is ready. */
export function randomMove({ stage, mine, options }: View, random: Random): Decision<Move> {
  const { pieces, cells } = sizeOf(options);
  if (stage === 'check') return READY;
  if (stage === 'read') return mine?.job === 'director' ? READY : null;
  if (mine?.job === 'builder') {
    const beside = pieces.filter((piece) => mine.grid[piece] === null);
    return beside.length === 0 ? READY : { type: 'move', piece: pick(beside, random), cell: pick(cells, random) };
  }
  if (mine?.job !== 'director' || mine.choicesOwed === 0) return null;
  const eligible = pieces.filter((piece) => !mine.ineligible.includes(piece));
  return eligible.length === 0 ? null : { type: 'forfeit', piece: pick(eligible, random) };
}
