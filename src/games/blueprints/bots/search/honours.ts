/** A round's awards and prizes, worked out on plain numbers. */
import type { Seat } from '#engine';
import type { Tally } from './bits.ts';

/** A finished building: its points, its precedence in a tie and a bit for each prize claimed. The higher ranks first. */
export type Finish = number;

export const finishWith = (points: number, precedence: Tally, claims: number): Finish =>
  (points << 16) | (precedence << 4) | claims;

const PRECEDENCE = 0xfff0;
const PRIZE_BITS = 0xf;

/** How a round ended. Each seat has six bits: its place on building points, and a bit for each prize that it took. */
export type Honours = number;

export const placeAmong = (honours: Honours, seat: Seat): number => (honours >> (seat * 6 + 4)) & 3;
export const prizesAmong = (honours: Honours, seat: Seat): number => (honours >> (seat * 6)) & PRIZE_BITS;

export function honoursFor(finishes: Int32Array): Honours {
  let honours = 0;
  for (let seat = 0; seat < finishes.length; seat++) {
    const own = finishes[seat] as Finish;
    let place = 0;
    let prizes = own & PRIZE_BITS;
    for (let rival = 0; rival < finishes.length; rival++) {
      const theirs = finishes[rival] as Finish;
      if (theirs > own) place++;
      if ((theirs & PRECEDENCE) > (own & PRECEDENCE)) prizes &= ~theirs;
    }
    honours |= ((place << 4) | prizes) << (seat * 6);
  }
  return honours;
}
