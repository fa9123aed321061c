import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './hash.ts';
import { at, sum } from './lists.ts';

export interface Random {
  /** A whole number from 0 up to but not including `bound`. */
  int(bound: number): number;
  /** A number from 0 up to but not including 1. */
  fraction(): number;
}

export type Seed = string | number;

/** A stream that its labels reproduce. Other labels give an unrelated one: `seeded(7, 'chance')`, `seeded(7, 'bot', 0)`. */
export function seeded(...labels: Seed[]): Random {
  const text = labels.join('\n');
  const generator = xoroshiro128plusFromState([hash(text, 1), hash(text, 2), hash(text, 3), hash(text, 4) | 1]);
  return {
    int: (bound) => uniformInt(generator, 0, bound - 1),
    fraction: () => (generator.next() >>> 0) / 2 ** 32,
  };
}

/** Gives the stream for a purpose. Live play always answers `secure`, and a test gives `seeded`, to play a known game. */
export type Chance = (...labels: Seed[]) => Random;

export function d6(random: Random): number {
  return random.int(6) + 1;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return at(items, random.int(items.length));
}

/** One item, with a chance in proportion to its weight. If nothing has weight, any. */
export function pickWeighted<Item>(items: readonly Item[], weights: readonly number[], random: Random): Item {
  let rest = random.fraction() * sum(weights);
  for (let index = 0; index < items.length; index++) {
    rest -= at(weights, index);
    if (rest < 0) return at(items, index);
  }
  return pick(items, random);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const rest = items.slice();
  return items.flatMap(() => rest.splice(random.int(rest.length), 1));
}
