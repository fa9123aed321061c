import { pick, type Random } from '#base';
import { type Decision, READY } from '#engine';
import { CELLS, PIECES } from '../cards/grid.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';

/** A builder scatters the pieces, and a director gives up any piece that is owed. Otherwise it is ready. */
export function randomMove({ stage, mine }: View, random: Random): Decision<Move> {
  if (stage === 'check') return READY;
  if (stage === 'read') return mine?.job === 'director' ? READY : null;
  if (mine?.job === 'builder') {
    const beside = PIECES.filter((piece) => mine.grid[piece] === null);
    return beside.length === 0 ? READY : { type: 'move', piece: pick(beside, random), cell: pick(CELLS, random) };
  }
  if (mine?.job !== 'director' || mine.choicesOwed === 0) return null;
  const eligible = PIECES.filter((piece) => !mine.ineligible.includes(piece));
  return eligible.length === 0 ? null : { type: 'forfeit', piece: pick(eligible, random) };
}
