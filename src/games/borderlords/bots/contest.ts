/** The end of the game, as `scoring.ts` has it, arranged to judge many offers against the same rivals quickly. */
import { TRIBES } from '../parts.ts';
import { add } from './piles.ts';
import type { Offer } from './purse.ts';

/** The offers of all the other players. */
export type Field = readonly Offer[];

const COUNT = TRIBES.length;
/** An offer's places are packed three bits a tribe: how many rivals are ahead, plus `TIED` if one is level. */
const BITS = 3;
const TIED = 4;

/** For each rival and tribe in turn: the bid, and its points if it is above ours, and if it is below. */
function standings(field: Field, rewards: readonly number[]) {
  const bids: number[] = [];
  const above: number[] = [];
  const below: number[] = [];
  for (const rival of field) {
    for (let tribe = 0; tribe < COUNT; tribe++) {
      const bid = rival[tribe] ?? 0;
      let place = 0;
      let level = 0;
      for (const other of field) {
        if ((other[tribe] ?? 0) > bid) place++;
        if (other[tribe] === bid) level++;
      }
      const scores = bid > 0 && level === 1;
      bids.push(bid);
      above.push(scores ? (rewards[place] ?? 0) : 0);
      below.push(scores ? (rewards[place + 1] ?? 0) : 0);
    }
  }
  return { bids, above, below };
}

/** Adds to `wins` each offer's share of the win against a field: 1, a part of a shared win, or nothing. */
export function addWins(wins: number[], offers: readonly Offer[], field: Field, rewards: readonly number[]): void {
  const { bids, above, below } = standings(field, rewards);
  const pointsByPlace = [0, 1, 2, 3, 4, 5, 6, 7].map((place) => (place < TIED ? (rewards[place] ?? 0) : 0));
  for (let index = 0; index < offers.length; index++) {
    const offer = offers[index] ?? [];
    let places = 0;
    let most = -1;
    let leaders = 0;
    for (let first = 0; first < bids.length; first += COUNT) {
      let points = 0;
      for (let tribe = 0; tribe < COUNT; tribe++) {
        // Sign bits in place of branches, which the processor would guess wrong half the time.
        const gap = (offer[tribe] ?? 0) - (bids[first + tribe] ?? 0);
        const trails = gap >>> 31;
        const leads = -gap >>> 31;
        points += trails * (above[first + tribe] ?? 0) + leads * (below[first + tribe] ?? 0);
        places = (places + (trails << (BITS * tribe))) | (((1 - trails - leads) * TIED) << (BITS * tribe));
      }
      if (points > most) leaders = 0;
      if (points >= most) leaders++;
      most = Math.max(most, points);
    }
    let own = 0;
    for (let tribe = 0; tribe < COUNT; tribe++) {
      if (offer[tribe]) own += pointsByPlace[(places >> (BITS * tribe)) & ((1 << BITS) - 1)] ?? 0;
    }
    if (own >= most) add(wins, index, own > most ? 1 : 1 / (leaders + 1));
  }
}

/** Each offer's chance of winning against one of the fields. */
export function chances(offers: readonly Offer[], fields: readonly Field[], rewards: readonly number[]): number[] {
  const wins = offers.map(() => 0);
  for (const field of fields) addWins(wins, offers, field, rewards);
  return wins.map((won) => won / fields.length);
}
