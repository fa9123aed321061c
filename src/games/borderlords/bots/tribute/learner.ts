import { at, type Random } from '#base';
import type { View } from '../../rules/view.ts';
import { Contenders, type Field } from '../model/contest.ts';
import type { Offer, Purse } from '../model/purse.ts';
import { offerUnder, type Plan } from './plans.ts';

/**
 * One seat in an imagined series of games, learning by multiplicative weights: every plan that would have won a game
 * becomes more likely in the next. It ends with little regret for any plan, so when all seats learn in this way, what
 * they played nears an equilibrium.
 */
export class Learner {
  /** One plan for each game so far. */
  readonly played: Plan[] = [];
  readonly #plans: readonly Plan[];
  readonly #offers: readonly Offer[];
  readonly #contenders: Contenders;
  readonly #weights: Float64Array;
  #whole: number;

  constructor(view: View, purse: Purse, plans: readonly Plan[]) {
    this.#plans = plans;
    this.#offers = plans.map((plan) => offerUnder(plan, purse));
    this.#contenders = new Contenders(view, this.#offers);
    this.#weights = new Float64Array(plans.length).fill(1);
    this.#whole = plans.length;
  }

  play(random: Random): Offer {
    const weights = this.#weights;
    let rest = random.fraction() * this.#whole;
    let index = 0;
    for (; index < weights.length - 1; index++) {
      rest -= weights[index] as number;
      if (rest < 0) break;
    }
    this.played.push(at(this.#plans, index));
    return at(this.#offers, index);
  }

  /** A win against this field multiplies a plan's weight by `1 + rate`. */
  learn(field: Field, rate: number): void {
    const shares = this.#contenders.against(field);
    const weights = this.#weights;
    const scale = 1 / this.#whole;
    let whole = 0;
    for (let index = 0; index < weights.length; index++) {
      const weight = (weights[index] as number) * scale * (1 + rate * (shares[index] as number));
      weights[index] = weight;
      whole += weight;
    }
    this.#whole = whole;
  }
}
