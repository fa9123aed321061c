/** The search's small numbers. All stay under 2³⁰, which every JavaScript engine holds without allocating. */
import { type Die, MATERIALS } from '../../rules/dice.ts';

/** Up to seven counts from 0 to 15, one to a hexadecimal digit. */
export type Tally = number;

export const digit = (tally: Tally, place: number): number => (tally >> (place << 2)) & 15;

/** What to add to a tally to count one more at a place. */
export const one = (place: number): Tally => 1 << (place << 2);

export const tallyOf = (counts: readonly number[]): Tally =>
  counts.reduce((tally, count, place) => tally + count * one(place), 0);

/** A one at each of six places where the count is not zero. */
export const present = (tally: Tally): Tally => (tally | (tally >> 1) | (tally >> 2) | (tally >> 3)) & 0x111111;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A material's index in `MATERIALS` and a value. */
export type PackedDie = number;

export const packedDie = (material: number, value: number): PackedDie => (material << 3) | value;
export const materialOf = (die: PackedDie): number => die >> 3;
export const pipsOf = (die: PackedDie): number => die & 7;

export function packDie({ material, value }: Die): PackedDie {
  return packedDie(MATERIALS.indexOf(material), value);
}

/** A slot of the pool, and where its die goes: a space, `ASIDE` or `DISCARD`. */
export type PackedMove = number;

export const ASIDE = 6;
export const DISCARD = 7;

export const packedMove = (slot: number, place: number): PackedMove => (slot << 3) | place;
export const slotIn = (move: PackedMove): number => move >> 3;
export const placeIn = (move: PackedMove): number => move & 7;
