/** The end of the game, as `scoring.ts` has it, arranged to judge many offers against the same rivals quickly. */
import { at, range } from '#base';
import { rewardsFor } from '../../rules/options.ts';
import type { View } from '../../rules/view.ts';
import type { Offer } from './purse.ts';

/** The offers of all the other players. */
export type Field = readonly Offer[];

/** An offer's leads in points over up to three rivals share one integer, so that one addition updates them all. */
const LANE_BITS = 10;
const LANE = 2 ** LANE_BITS - 1;
/** Added to the lead at each tribe, which keeps it positive: no reward is higher. */
const PADDING = 100;

const ABOVE_ALL = 2 ** 30 - 1;

/** The bids for one tribe from the lowest up, and the offer that each belongs to. */
interface Ladder {
  readonly bids: Int32Array;
  readonly owners: Int32Array;
}

/** One player's possible offers, ready to meet one field after another. */
export class Contenders {
  readonly #ladders: readonly Ladder[];
  readonly #rewards: readonly number[];
  readonly #leads: Int32Array;
  readonly #shares: Float64Array;

  constructor({ options, players }: View, offers: readonly Offer[]) {
    this.#ladders = range(options.tribes).map((tribe) => ladderOf(offers.map((offer) => offer[tribe] as number)));
    this.#rewards = rewardsFor(options, players);
    this.#leads = new Int32Array(offers.length);
    this.#shares = new Float64Array(offers.length);
  }

  /** Each offer's share of the win: 1, a part of a shared win, or nothing. The next call overwrites the list. */
  against(field: Field): Float64Array {
    const leads = this.#leads.fill(0);
    const shares = this.#shares;
    const noLead = PADDING * this.#ladders.length;
    for (let tribe = 0; tribe < this.#ladders.length; tribe++) this.#open(tribe, field);
    for (let index = 0; index < leads.length; index++)
      shares[index] = shareOf(leads[index] as number, field.length, noLead);
    return shares;
  }

  /** Up the ladder, the points change only where a bid reaches or passes a rival's. */
  #open(tribe: number, field: Field): void {
    const { bids, owners } = this.#ladders[tribe] as Ladder;
    const leads = this.#leads;
    for (let rung = 0; rung < bids.length; ) {
      const lowest = bids[rung] as number;
      const gained = this.#leadsWith(lowest, tribe, field);
      const changesAt = nextChange(lowest, tribe, field);
      for (; rung < bids.length && (bids[rung] as number) < changesAt; rung++) {
        const owner = owners[rung] as number;
        leads[owner] = (leads[owner] as number) + gained;
      }
    }
  }

  #leadsWith(own: number, tribe: number, field: Field): number {
    const points = this.#pointsFor(own, own, tribe, field);
    let leads = 0;
    for (const rival of field) {
      leads = (leads << LANE_BITS) + PADDING + points - this.#pointsFor(rival[tribe] as number, own, tribe, field);
    }
    return leads;
  }

  /** What one of the bids for a tribe scores: ours or a rival's. */
  #pointsFor(bid: number, own: number, tribe: number, field: Field): number {
    let place = own > bid ? 1 : 0;
    let alike = own === bid ? 1 : 0;
    for (const rival of field) {
      if ((rival[tribe] as number) > bid) place++;
      if (rival[tribe] === bid) alike++;
    }
    return bid > 0 && alike === 1 && place < this.#rewards.length ? (this.#rewards[place] as number) : 0;
  }
}

function ladderOf(bids: readonly number[]): Ladder {
  const owners = range(bids.length).sort((a, b) => (bids[a] as number) - (bids[b] as number));
  return { bids: new Int32Array(owners.map((owner) => at(bids, owner))), owners: new Int32Array(owners) };
}

/** The lowest bid above ours that would stand otherwise: a first cube, a tie or a lead. */
function nextChange(own: number, tribe: number, field: Field): number {
  let next = own === 0 ? 1 : ABOVE_ALL;
  for (const rival of field) {
    const bid = rival[tribe] as number;
    if (bid >= own) next = Math.min(next, bid === own ? bid + 1 : bid);
  }
  return next;
}

/** By the number of rivals who are level with us. One who is ahead counts as four, so leaves us nothing. */
const SHARES = new Float64Array([1, 1 / 2, 1 / 3, 1 / 4, 0, 0, 0, 0, 0, 0, 0, 0, 0]);

function shareOf(leads: number, rivals: number, noLead: number): number {
  let level = 0;
  for (let lane = 0; lane < rivals; lane++) {
    const lead = ((leads >> (LANE_BITS * lane)) & LANE) - noLead;
    // Sign bits stand in for `lead <= 0` and `lead < 0`, which the processor would guess wrong half the time.
    level += ((lead - 1) >>> 31) + 3 * (lead >>> 31);
  }
  return SHARES[level] as number;
}

/** Each offer's chance of winning against one of the fields. */
export function chances(view: View, offers: readonly Offer[], fields: readonly Field[]): number[] {
  const contenders = new Contenders(view, offers);
  const wins = new Float64Array(offers.length);
  for (const field of fields) {
    const shares = contenders.against(field);
    for (let index = 0; index < wins.length; index++) wins[index] = (wins[index] as number) + (shares[index] as number);
  }
  return Array.from(wins, (won) => won / fields.length);
}
