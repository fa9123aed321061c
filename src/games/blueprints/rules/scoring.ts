/**
 * Building points. Usually glass scores its face; wood 2 for each die that shares a face with it; stone 2, 3, 5, 8 by
 * floor; recycled 2, 5, 10, 15, 20, 30 by how many there are. A building that matches its card scores 6 more.
 */
import { at, sum, tabulate } from '#base';
import { type Building, diceOf, matchesCard, withDie } from './building.ts';
import { type Card, neighboursOf, type Space } from './card.ts';
import { countOf, type Die, MATERIALS } from './dice.ts';
import { type Options, USUAL_OPTIONS } from './options.ts';

/** The lines of a score, which add up to its total. */
export const LINES = [...MATERIALS, 'bonus'] as const;
export type Line = (typeof LINES)[number];

export type Score = Readonly<Record<Line | 'total', number>>;

export function score(building: Building, card: Card | null = null, options: Options = USUAL_OPTIONS): Score {
  const points = tabulate(MATERIALS, () => 0);
  building.forEach((stack, space) => {
    stack.forEach((die, floor) => {
      points[die.material] += pointsOfDie(building, space, floor, options);
    });
  });
  const bonus = card !== null && matchesCard({ card, building }) ? options.bonus : 0;
  return { ...points, bonus, total: sum(Object.values(points)) + bonus };
}

/** What one more die adds to a building's score. */
export function gainFrom(building: Building, card: Card | null, space: Space, die: Die, options: Options): number {
  return score(withDie(building, space, die), card, options).total - score(building, card, options).total;
}

/** What one die earns. Floors count from 0. Recycled dice score as a set, so each gets what it adds to those before. */
export function pointsOfDie(building: Building, space: Space, floor: number, options: Options): number {
  const stack = at(building, space);
  const die = at(stack, floor);
  switch (die.material) {
    case 'glass':
      return at(options.glassPoints, die.value - 1);
    case 'wood':
      return options.woodPoints * facesShared(building, space, floor);
    case 'stone':
      return at(options.stonePoints, Math.min(floor, options.stonePoints.length - 1));
    case 'recycled': {
      const before = countOf(diceOf([...building.slice(0, space), stack.slice(0, floor)]), 'recycled');
      return nextRecycled(before, options);
    }
  }
}

/** What a recycled die adds to the `held` that are built. A set too large for the table scores as its last entry. */
export function nextRecycled(held: number, { recycledPoints }: Options): number {
  if (held >= recycledPoints.length) return 0;
  return at(recycledPoints, held) - (held === 0 ? 0 : at(recycledPoints, held - 1));
}

function facesShared(building: Building, space: Space, floor: number): number {
  const beside = neighboursOf(space).filter((other) => at(building, other).length > floor).length;
  return beside + Number(floor > 0) + Number(at(building, space).length > floor + 1);
}

export const PRIZES = ['skyscraper', 'integrity', 'geometer', 'materials'] as const;
export type Prize = (typeof PRIZES)[number];

/** What each prize asks for: a stack of 5, 4 dice of one value, 6 different values, 5 dice of one material. */
export const PRIZE_THRESHOLDS: Readonly<Record<Prize, number>> = {
  skyscraper: 5,
  integrity: 4,
  geometer: 6,
  materials: 5,
};

/** In victory points. */
export function prizeValueOf(prize: Prize, options: Options): number {
  return options[`${prize}Value`] ?? options.prizeValue;
}

/** The prizes that a building has dice enough for. One that is worth nothing still counts in a tie at the end. */
export function prizesWithinReach({ buildingSize }: Options): Prize[] {
  return PRIZES.filter((prize) => PRIZE_THRESHOLDS[prize] <= buildingSize);
}

export function prizesToPlayFor(options: Options): Prize[] {
  return prizesWithinReach(options).filter((prize) => prizeValueOf(prize, options) > 0);
}

/** How far a building has come towards each threshold. */
export function prizeProgress(building: Building): Record<Prize, number> {
  const dice = diceOf(building);
  const ofEachValue = [1, 2, 3, 4, 5, 6].map((value) => dice.filter((die) => die.value === value).length);
  return {
    skyscraper: Math.max(...building.map((stack) => stack.length)),
    integrity: Math.max(...ofEachValue),
    geometer: ofEachValue.filter((count) => count > 0).length,
    materials: Math.max(...MATERIALS.map((material) => countOf(dice, material))),
  };
}

/** The prizes that a building has a claim to. */
export function prizesClaimed(building: Building): Prize[] {
  const progress = prizeProgress(building);
  return PRIZES.filter((prize) => progress[prize] >= PRIZE_THRESHOLDS[prize]);
}
