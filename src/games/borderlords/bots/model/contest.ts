/**
 * The end of the game, as `scoring.ts` has it, arranged to try many offers against the same guesses quickly.
 *
 * A field is one guess at every rival's offer. For each tribe and each value that we might give it, a row holds our lead
 * in points over each rival in each field. Several fields share an integer, each in a lane of a few bits, so adding one
 * row for each tribe plays out all of them at once.
 *
 * An offer does not say how many of its cubes are favoured, so the tie-break takes it to hold as many as it could.
 */
import { at } from '#base';
import { placesFor } from '../../rules/options.ts';
import { TRIBES } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import type { Offer, Purse } from './purse.ts';

/** One player, and as many guesses at their offer as there are fields. */
export interface Rival {
  readonly purse: Purse;
  readonly offers: readonly Offer[];
}

/** For each tribe. Where values run higher than this, neighbouring ones share a row. */
const ROWS = 128;
/** More than there are cubes of any resource, so that one comparison of bids applies the tie-break too. */
const UNIT = 128;

export class Contest {
  readonly #fields: number;
  readonly #rivals: number;
  /** By place, and 0 for the places that have none. */
  readonly #rewards: Int32Array;
  readonly #laneBits: number;
  readonly #lanes: number;
  /** The lowest bit of every lane. */
  readonly #ones: number;
  /** Integers in a row, for each rival. */
  readonly #words: number;
  readonly #leads: Int32Array;
  /** By tribe: the row that outbids everyone. */
  readonly #tops = new Int32Array(TRIBES.length);
  readonly #bids: Int32Array;
  /** Values share a row in groups of two to this power. */
  #grain = 0;

  constructor({ options, players }: View, fields: number) {
    const places = placesFor(options, players);
    // With one reward, its size changes nothing, and 1 needs the narrowest lanes.
    const rewards = places.length === 1 ? places.map(Math.sign) : places;
    this.#fields = fields;
    this.#rivals = players - 1;
    this.#rewards = Int32Array.from({ length: players + 1 }, (_, place) => rewards[place] ?? 0);
    this.#laneBits = Math.max(4, 33 - Math.clz32(options.tribes * Math.max(...rewards)));
    this.#lanes = Math.floor(32 / this.#laneBits);
    this.#ones = Number.parseInt('1'.padStart(this.#laneBits, '0').repeat(this.#lanes), 2);
    this.#words = Math.ceil(fields / this.#lanes);
    this.#leads = new Int32Array(TRIBES.length * ROWS * this.#rivals * this.#words);
    this.#bids = new Int32Array(this.#rivals);
  }

  /** Takes on new rivals. Another `shuffle` makes other fields of the same offers. */
  against(own: Purse, rivals: readonly Rival[], shuffle = 0): this {
    const highest = own.favoured.map((_, tribe) => highestValue(rivals, tribe));
    this.#grain = 32 - Math.clz32(Math.max(...highest) / (ROWS - 2));
    highest.forEach((value, tribe) => {
      this.#tops[tribe] = this.#rowOf(value) + 1;
      // Each row first holds how it differs from the one below.
      this.#leads.fill(0, this.#rowAt(tribe, 0), this.#rowAt(tribe, value) + 2 * this.#rivals * this.#words);
      if (tribe === 0) this.#breakLevelScores(shuffle);
      this.#markSteps(tribe, own, rivals, shuffle);
      this.#sumSteps(tribe);
    });
    return this;
  }

  /** The share of the fields that an offer wins. */
  chanceOf(offer: Offer): number {
    const leads = this.#leads;
    const words = this.#words;
    const width = this.#rivals * words;
    const ones = this.#ones;
    const sign = this.#laneBits - 1;
    const lastLane = this.#laneBits * (this.#lanes - 1);
    // The rows of a tribe that is not in the game stay empty.
    const a = this.#rowAt(0, offer[0] ?? 0);
    const b = this.#rowAt(1, offer[1] ?? 0);
    const c = this.#rowAt(2, offer[2] ?? 0);
    const d = this.#rowAt(3, offer[3] ?? 0);
    const e = this.#rowAt(4, offer[4] ?? 0);
    let wins = 0;
    for (let word = 0; word < words; word++) {
      let ahead = -1;
      for (let cell = word; cell < width; cell += words) {
        const some = (leads[a + cell] as number) + (leads[b + cell] as number) + (leads[c + cell] as number);
        ahead &= some + (leads[d + cell] as number) + (leads[e + cell] as number);
      }
      // Multiplying adds up all the lanes in the last one.
      wins += (Math.imul((ahead >>> sign) & ones, ones) >>> lastLane) & 15;
    }
    return wins / this.#fields;
  }

  #rowAt(tribe: number, value: number): number {
    return (tribe * ROWS + Math.min(this.#rowOf(value), this.#tops[tribe] as number)) * this.#rivals * this.#words;
  }

  /** Rounded up, so that only nothing is in the first. */
  #rowOf(value: number): number {
    return ((value - 1) >> this.#grain) + 1;
  }

  /**
   * Raises every lane so that its top bit says "ahead". From field to field we take each place in the order that settles
   * level scores, which comes to the same as sharing the win.
   */
  #breakLevelScores(shuffle: number): void {
    const half = 2 ** (this.#laneBits - 1);
    for (let field = 0; field < this.#fields; field++) {
      const word = (field / this.#lanes) | 0;
      const lane = this.#laneBits * (field % this.#lanes);
      const outranked = (field + shuffle) % (this.#rivals + 1);
      const first = ((field + shuffle) / (this.#rivals + 1)) | 0;
      for (let rival = 0; rival < this.#rivals; rival++) {
        this.#add(rival * this.#words + word, ((first + rival) % this.#rivals < outranked ? half : half - 1) << lane);
      }
    }
  }

  /** Points change only with our first cube, and where we draw level with a rival or pass one. */
  #markSteps(tribe: number, own: Purse, rivals: readonly Rival[], shuffle: number): void {
    const [bids, rewards, words, count] = [this.#bids, this.#rewards, this.#words, this.#rivals];
    const width = count * words;
    const likedPerRow = 2 ** this.#grain / own.favouredValue;
    const resource = at(own.favoured, tribe);
    const ownLiked = at(own.gathered, resource);
    for (let field = 0; field < this.#fields; field++) {
      const start = tribe * ROWS * width + ((field / this.#lanes) | 0);
      const lane = this.#laneBits * (field % this.#lanes);
      let givers = 0;
      for (let rival = 0; rival < count; rival++) {
        const { offers, purse } = rivals[rival] as Rival;
        const row = this.#rowOf((offers[(field + rival * shuffle) % this.#fields] as Offer)[tribe] as number);
        bids[rival] = bidOf(row, likedPerRow, purse.gathered[resource] as number);
        if (row > 0) givers++;
      }
      this.#gain(start + width, (rewards[givers] as number) << lane);
      for (let rival = 0; rival < count; rival++) {
        const bid = bids[rival] as number;
        if (bid === 0) continue;
        let place = 0;
        let alike = 0;
        for (let other = 0; other < count; other++) {
          if ((bids[other] as number) > bid) place++;
          if (bids[other] === bid) alike++;
        }
        const row = (bid / UNIT) | 0;
        const ours = bidOf(row, likedPerRow, ownLiked);
        const level = start + (ours >= bid ? row : row + 1) * width;
        const past = start + (ours > bid ? row : row + 1) * width;
        const above = (rewards[place] as number) << lane;
        const below = (rewards[place + alike] as number) << lane;
        // Rivals who tie are passed together, and score nothing.
        if (alike === 1 || bids.indexOf(bid) === rival) {
          this.#gain(level, -below);
          this.#gain(past, above);
        }
        if (alike > 1) continue;
        this.#add(start + rival * words, -above);
        this.#add(level + rival * words, above);
        this.#add(past + rival * words, -below);
      }
    }
  }

  #sumSteps(tribe: number): void {
    const leads = this.#leads;
    const width = this.#rivals * this.#words;
    const end = (tribe * ROWS + (this.#tops[tribe] as number)) * width;
    for (let cell = this.#rowAt(tribe, 0); cell < end; cell++) this.#add(cell + width, leads[cell] as number);
  }

  /** Our own points count against every rival. */
  #gain(cell: number, points: number): void {
    for (let rival = 0; rival < this.#rivals; rival++) this.#add(cell + rival * this.#words, points);
  }

  #add(cell: number, amount: number): void {
    this.#leads[cell] = (this.#leads[cell] as number) + amount;
  }
}

function bidOf(row: number, likedPerRow: number, liked: number): number {
  return (row * UNIT + Math.min(row * likedPerRow, liked, UNIT - 1)) | 0;
}

function highestValue(rivals: readonly Rival[], tribe: number): number {
  let highest = 0;
  for (const { offers } of rivals) for (const offer of offers) highest = Math.max(highest, offer[tribe] as number);
  return highest;
}
