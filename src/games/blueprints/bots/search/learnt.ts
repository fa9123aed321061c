import { at, tabulate } from '#base';
import type { Options } from '../../rules/options.ts';
import { PRIZES } from '../../rules/scoring.ts';
import { Instinct, type Leanings } from './instinct.ts';
import { WEIGHTS } from './weights.ts';

/** Weights are stored as signed bytes, in steps of this many victory points. */
export const WEIGHT_STEP = 1 / 64;

/**
 * The instinct was taught to win victory points. But many duels end level and go to whoever has more prizes, so there a
 * prize does more for the game than its points say.
 */
const IN_A_DUEL: Leanings = tabulate(PRIZES, () => 1.5);

const decoded: Float32Array[] = [];

/** The instinct that self-play taught for this many players. */
export function learntInstinct(players: number, options: Options, leanings: Leanings = {}): Instinct {
  decoded[players] ??= Float32Array.from(
    Int8Array.from(atob(at(WEIGHTS, players - 2)), (byte) => byte.charCodeAt(0)),
    (steps) => steps * WEIGHT_STEP,
  );
  return new Instinct(decoded[players], options, leanings);
}

/** The same, set on winning the game. */
export function winningInstinct(players: number, options: Options): Instinct {
  return learntInstinct(players, options, players === 2 ? IN_A_DUEL : {});
}
