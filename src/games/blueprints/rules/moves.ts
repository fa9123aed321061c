import { lowestValues } from './building.ts';
import { positionOf } from './card.ts';
import { distinctDice } from './dice.ts';
import type { Move } from './events.ts';
import type { View } from './view.ts';

/** Every different move that the viewer can make now. */
export function legalMoves({ seat, mover, step, pool, mine }: View): Move[] {
  if (seat !== mover || !mine) return [];
  const dice = distinctDice(pool);
  if (step === 'discard') return dice.map(({ material, value }) => ({ type: 'discard', material, value }));
  if (step !== 'build') return [];
  const builds: Move[] = [];
  lowestValues(mine).forEach((lowest, space) => {
    const position = positionOf(space);
    for (const { material, value } of dice) {
      if (value >= lowest) builds.push({ type: 'build', material, value, space: position });
    }
  });
  return builds.length > 0
    ? builds
    : dice.map(({ material, value }) => ({ type: 'build', material, value, space: null }));
}
