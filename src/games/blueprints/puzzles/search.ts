/** Every building that six dice can make on a card. */
import { at, firstHighest, highest, range } from '#base';
import { type Building, EMPTY_BUILDING, matchesCard, withDie } from '../rules/building.ts';
import { type Card, heightOn, heightsOf, isHatched, SPACES, type Space } from '../rules/card.ts';
import type { Die } from '../rules/dice.ts';
import { USUAL_OPTIONS } from '../rules/options.ts';
import { pointsOfDie, score } from '../rules/scoring.ts';

/** A height for each space. */
type Shape = readonly number[];

export const pointsOf = (building: Building, card: Card) => score(building, card, USUAL_OPTIONS).total;

/** No building of these dice scores more. Of two that are level, one that matches the card is preferred. */
export function bestBuilding(card: Card, dice: readonly Die[]): Building {
  const candidates = shapesOn(card, dice.length).map((shape) => bestInShape(shape, dice));
  const best = highest(candidates, (building) => pointsOf(building, card));
  return firstHighest(best, (building) => Number(matchesCard({ card, building })));
}

/** The best of those that earn the bonus. */
export function bestOnPlan(card: Card, dice: readonly Die[]): Building {
  return bestInShape(heightsOf(card), dice);
}

function shapesOn(card: Card, dice: number, space: Space = 0): Shape[] {
  if (space === SPACES.length) return dice === 0 ? [[]] : [];
  return range(isHatched(card, space) ? 1 : dice + 1).flatMap((height) =>
    shapesOn(card, dice - height, space + 1).map((rest) => [height, ...rest]),
  );
}

/**
 * Tries each legal order of the dice. In a given shape, what wood or stone earns depends on its own spot alone, and
 * glass and recycled dice earn the same anywhere. So the rules are asked once for each spot, and not for each order.
 */
function bestInShape(shape: Shape, dice: readonly Die[]): Building {
  const allOf = (material: Die['material']) => shape.map((height) => range(height).map(() => ({ material, value: 1 })));
  const [wooden, stony] = [allOf('wood'), allOf('stone')];
  const spots = SPACES.flatMap((space) =>
    range(at(shape, space)).map((floor) => ({
      space,
      floor,
      wood: pointsOfDie(wooden, space, floor, USUAL_OPTIONS),
      stone: pointsOfDie(stony, space, floor, USUAL_OPTIONS),
      glass: 0,
      recycled: 0,
    })),
  );
  const placed: Die[] = [];
  const isUsed = dice.map(() => false);
  let best = { points: -1, order: dice };

  function fill(points: number): void {
    const spot = spots[placed.length];
    if (!spot) {
      if (points > best.points) best = { points, order: [...placed] };
      return;
    }
    const lowest = spot.floor === 0 ? 1 : at(placed, placed.length - 1).value;
    dice.forEach((die, index) => {
      if (isUsed[index] || die.value < lowest) return;
      isUsed[index] = true;
      placed.push(die);
      fill(points + spot[die.material]);
      placed.pop();
      isUsed[index] = false;
    });
  }

  fill(0);
  return SPACES.map((space) => best.order.filter((_, index) => at(spots, index).space === space));
}

/**
 * What comes of following the card, lowest die first, with each die where it scores most at once. Where spaces are
 * level, it takes the luckiest. `dice` are in that order.
 */
export function obviousBuilding(card: Card, [die, ...rest]: readonly Die[], building = EMPTY_BUILDING): Building {
  if (!die) return building;
  const steps = SPACES.filter((space) => at(building, space).length < heightOn(card, space)).map((space) =>
    withDie(building, space, die),
  );
  const ends = highest(steps, (step) => pointsOf(step, card)).map((step) => obviousBuilding(card, rest, step));
  return firstHighest(ends, (end) => pointsOf(end, card));
}
