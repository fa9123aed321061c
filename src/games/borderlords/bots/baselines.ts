/** The yardsticks of bot strength. They never change, so that a figure means the same in every release. */

import { at, highest, pick, type Random } from '#base';
import type { Bot } from '#engine';
import type { Move } from '../rules/events.ts';
import { tribesIn } from '../rules/options.ts';
import { worth } from '../rules/scoring.ts';
import type { View } from '../rules/view.ts';
import { add, cubeValues, favouredPiles, noPiles, ownSide, pilesOf, placeMove, tributeMove } from './model/piles.ts';
import { allPlacements, appealOf, gainOf, leadOn, scatter } from './model/placements.ts';

const SHARP_SAMPLES = 24;

/** Scatters its meeples, and courts a number of tribes. */
export function plainBaseline(tribes: number): Bot<View, Move> {
  return (view, _, random) =>
    view.step === 'place'
      ? placeMove(scatter(appealOf(view), view.options.meeples, random))
      : rush(view, tribes, random);
}

/** Pays tribute as its plain twin does, but places its meeples where they do best against scattered ones. */
export function sharpBaseline(tribes: number): Bot<View, Move> {
  return (view, _, random) => (view.step === 'place' ? placeSharply(view, random) : rush(view, tribes, random));
}

function placeSharply(view: View, random: Random): Move {
  const { players, options } = view;
  const appeal = appealOf(view);
  const values = cubeValues(view);
  const crowds = Array.from({ length: SHARP_SAMPLES }, () => scatter(appeal, (players - 1) * options.meeples, random));
  const leads = pilesOf(view.mat).map((cubes, resource) =>
    Array.from({ length: options.meeples + 1 }, (_, own) => {
      let lead = 0;
      for (const crowd of crowds) lead += leadOn(cubes, own, crowd[resource] ?? 0, players - 1);
      return lead * at(values, resource);
    }),
  );
  const best = highest(allPlacements(options.meeples), (placement) => gainOf(placement, leads));
  return placeMove(pick(best, random));
}

/** Favoured cubes go first, then the rest: each to whichever of the tribes that it suits has least so far. */
function rush(view: View, count: number, random: Random): Move {
  const { hand, boxes } = ownSide(view);
  const favoured = favouredPiles(view);
  const values = tribesIn(view.options).map((tribe, index) =>
    worth(boxes[tribe], at(view.favours, index), view.options),
  );
  const tribes = courted(values, count, random);
  const gifts = values.map(noPiles);
  const piles = pilesOf(hand);
  for (const isFavouredPass of [true, false]) {
    piles.forEach((cubes, resource) => {
      const takers = isFavouredPass ? tribes.filter((tribe) => favoured[tribe] === resource) : tribes;
      if (takers.length === 0) return;
      for (let given = 0; given < cubes; given++) {
        const tribe = poorest(takers, values);
        add(at(gifts, tribe), resource, 1);
        add(values, tribe, isFavouredPass ? view.options.favouredValue : 1);
      }
      piles[resource] = 0;
    });
  }
  return tributeMove(gifts);
}

/** A bot remembers nothing, so its boxes tell it which tribes it picked. Those that it has yet to give to are drawn now. */
function courted(values: readonly number[], count: number, random: Random): number[] {
  const tribes: number[] = [];
  const others: number[] = [];
  for (let tribe = 0; tribe < values.length; tribe++) (values[tribe] ? tribes : others).push(tribe);
  while (tribes.length < count && others.length > 0) tribes.push(...others.splice(random.int(others.length), 1));
  return tribes;
}

function poorest(tribes: readonly number[], values: readonly number[]): number {
  return tribes.reduce((least, tribe) => ((values[tribe] ?? 0) < (values[least] ?? 0) ? tribe : least));
}
