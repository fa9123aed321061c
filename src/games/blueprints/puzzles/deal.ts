/** Dice and buildings that could come up with a real box. */
import { at, d6, pick, pickWeighted, type Random, range, shuffled, tabulate } from '#base';
import type { Site } from '../rules/building.ts';
import type { Card } from '../rules/card.ts';
import { DICE_IN_A_BUILDING, heightOn, isHatched, SPACES } from '../rules/card.ts';
import { countOf, DICE_OF_EACH_MATERIAL, type Die, MATERIALS, type Material } from '../rules/dice.ts';

export type Bag = Readonly<Record<Material, number>>;

export const FULL_BAG: Bag = tabulate(MATERIALS, () => DICE_OF_EACH_MATERIAL);

/** How much likelier a builder is to take the material that they collect. */
const LIKING = 3;
/** One builder in this many gives up the card for a skyscraper. */
const TOWER_ODDS = 6;

export function without(bag: Bag, dice: readonly Die[]): Bag {
  return tabulate(MATERIALS, (material) => bag[material] - countOf(dice, material));
}

/** Lowest first. */
export function rollDice(bag: Bag, count: number, random: Random, liked?: Material): Die[] {
  const rest = { ...bag };
  const dice = range(count).map(() => {
    const weights = MATERIALS.map((material) => rest[material] * (material === liked ? LIKING : 1));
    const material = pickWeighted(MATERIALS, weights, random);
    rest[material]--;
    return { material, value: d6(random) };
  });
  return dice.sort((a, b) => a.value - b.value);
}

/** A legal building of so many dice, most often on its way to matching the card. */
export function sketch(card: Card, bag: Bag, count: number, random: Random): Site {
  const dice = rollDice(bag, count, random, pick(MATERIALS, random));
  const open = SPACES.filter((space) => !isHatched(card, space));
  const plan =
    random.int(TOWER_ODDS) === 0
      ? [pick(open, random), ...Array<number>(DICE_IN_A_BUILDING - 1).fill(pick(open, random))]
      : open.flatMap((space) => range(heightOn(card, space)).map(() => space));
  const spaces = shuffled(plan, random);
  return { card, building: SPACES.map((space) => dice.filter((_, index) => at(spaces, index) === space)) };
}
