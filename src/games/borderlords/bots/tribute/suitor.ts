import { at, type Random, sum } from '#base';
import type { Contest } from '../model/contest.ts';
import { add } from '../model/piles.ts';
import type { Purse } from '../model/purse.ts';
import { offerUnder, type Plan, planFor } from './plans.ts';

/** Of 16 changes that come to mind, how many swap two tribes' cubes, and how many move only a few. */
const SWAPS = 2;
const NUDGES = 8;
const FEW = 3;

/** One way that a player may be playing: what it has given so far, and its plan for the rest. */
export class Suitor {
  readonly purse: Purse;
  readonly plan: number[];
  readonly offer: number[];
  /** Of winning, in the contest that it last entered. */
  chance = 0.5;
  readonly #idea: number[];
  readonly #ideaOffer: number[];

  constructor(purse: Purse, weights: Plan) {
    this.purse = purse;
    this.plan = planFor(purse, weights);
    this.offer = offerUnder(this.plan, purse);
    this.#idea = this.plan.slice();
    this.#ideaOffer = this.offer.slice();
  }

  /** A suitor with another purse, which aims at the same end. */
  carryingOn(purse: Purse): Suitor {
    return new Suitor(
      purse,
      this.#dueFrom(purse).map((cubes) => Math.max(0, cubes)),
    );
  }

  /** How many cubes a purse has already sent where this suitor would not. */
  overshotBy(purse: Purse): number {
    return sum(this.#dueFrom(purse).map((cubes) => Math.max(0, -cubes)));
  }

  #dueFrom({ sent }: Purse): number[] {
    return this.plan.map((cubes, tribe) => cubes + at(this.purse.sent, tribe) - at(sent, tribe));
  }

  enter(contest: Contest): void {
    this.chance = contest.chanceOf(this.offer);
  }

  /** Thinks of moving some cubes from one tribe to another, and does so if that gains more than `doubt`. */
  revise(contest: Contest, doubt: number, random: Random): void {
    const { plan } = this;
    const idea = this.#idea;
    // Drawing is a good part of the cost, so one draw makes all four choices, a byte each.
    const bits = (random.fraction() * 2 ** 32) | 0;
    const from = ((bits & 255) * plan.length) >> 8;
    const to = (from + 1 + ((((bits >> 8) & 255) * (plan.length - 1)) >> 8)) % plan.length;
    const kind = (bits >> 16) & 15;
    const had = plan[from] as number;
    if (had === 0) return;
    const most = kind < SWAPS + NUDGES ? Math.min(had, FEW) : had;
    const moved = kind < SWAPS ? had - (plan[to] as number) : 1 + (((bits >>> 24) * most) >> 8);
    for (let tribe = 0; tribe < plan.length; tribe++) idea[tribe] = plan[tribe] as number;
    add(idea, from, -moved);
    add(idea, to, moved);
    this.#consider(contest, doubt);
  }

  /** Ends as another would, as nearly as its own past gifts allow, if that gains more than `doubt`. */
  imitate(contest: Contest, doubt: number, other: Suitor): void {
    if (other.chance <= this.chance + doubt) return;
    const idea = this.#idea;
    let owed = 0;
    for (let tribe = 0; tribe < idea.length; tribe++) {
      const due =
        (other.plan[tribe] as number) + (other.purse.sent[tribe] as number) - (this.purse.sent[tribe] as number);
      idea[tribe] = Math.max(due, 0);
      owed += Math.max(-due, 0);
    }
    for (let tribe = owed % idea.length; owed > 0; tribe = (tribe + 1) % idea.length) {
      if (idea[tribe] === 0) continue;
      add(idea, tribe, -1);
      owed--;
    }
    this.#consider(contest, doubt);
  }

  #consider(contest: Contest, doubt: number): void {
    const chance = contest.chanceOf(offerUnder(this.#idea, this.purse, this.#ideaOffer));
    if (chance <= this.chance + doubt) return;
    this.chance = chance;
    for (let tribe = 0; tribe < this.plan.length; tribe++) {
      this.plan[tribe] = this.#idea[tribe] as number;
      this.offer[tribe] = this.#ideaOffer[tribe] as number;
    }
  }
}
