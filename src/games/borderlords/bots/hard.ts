/** An expert. It draws both its placement and its tribute from mixes that are near an equilibrium. */

import { at, type Random } from '#base';
import type { Budget } from '#engine';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { ownSide, placeMove } from './model/piles.ts';
import { equilibrium } from './placing/equilibrium.ts';
import { drawPlacement, type Mix } from './placing/mixes.ts';
import { cubeWorths } from './placing/prices.ts';
import { drawPlan } from './tribute/history.ts';
import { tributeUnder } from './tribute/plans.ts';

export function hard(view: View, budget: Budget, random: Random): Move {
  if (view.step === 'tribute') return tributeUnder(drawPlan(view, budget, random), view);
  return placeMove(drawPlacement(view, at(soundMixes(view, budget, random), ownSide(view).seat), random));
}

/** How each seat would place if all played as `hard` does. */
export function soundMixes(view: View, budget: Budget, random: Random): Mix[] {
  return equilibrium(view, cubeWorths(view, budget, random), budget);
}
