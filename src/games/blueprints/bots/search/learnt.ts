import { at } from '#base';
import type { Options } from '../../rules/options.ts';
import { Instinct } from './instinct.ts';
import { WEIGHTS } from './weights.ts';

/** Weights are stored as signed bytes, in steps of this many victory points. */
export const WEIGHT_STEP = 1 / 64;

const decoded: Float32Array[] = [];

/** The instinct that self-play taught for this many players. */
export function learntInstinct(players: number, options: Options): Instinct {
  decoded[players] ??= Float32Array.from(
    Int8Array.from(atob(at(WEIGHTS, players - 2)), (byte) => byte.charCodeAt(0)),
    (steps) => steps * WEIGHT_STEP,
  );
  return new Instinct(decoded[players], options);
}
