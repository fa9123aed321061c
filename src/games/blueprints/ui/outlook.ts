/** What a builder can work out from their view: what a die would earn, and what is still within reach. */
import { at, replaced } from '../../../engine/lists.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { type Building, checkFits, diceOf, type Site, withDie } from '../building.ts';
import { DICE_IN_A_BUILDING, heightOn, type Space, spaceAt } from '../card.ts';
import { type Die, slotOf } from '../dice.ts';
import type { Move } from '../events.ts';
import { legalMoves } from '../moves.ts';
import type { Options } from '../options.ts';
import type { Take } from '../rules.ts';
import { PRIZE_THRESHOLDS, type Prize, prizeProgress, score } from '../scoring.ts';
import type { View } from '../view.ts';

/** Why the rules forbid this die on this space, or `null` if they allow it. */
export function whyNot(site: Site, space: Space, die: Die): string | null {
  try {
    checkFits(site, space, die);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export function gainOf({ card, building }: Site, space: Space, die: Die, options: Options): number {
  return score(withDie(building, space, die), card, options).total - score(building, card, options).total;
}

export function turnsLeft({ takes, seat }: View): number {
  return DICE_IN_A_BUILDING - takes.filter((take) => take.seat === seat && take.use !== 'discarded').length;
}

export function canMatchCard({ card, building }: Site, turns: number): boolean {
  const isWithinCard = building.every((stack, space) => stack.length <= heightOn(card, space));
  return isWithinCard && diceOf(building).length + turns === DICE_IN_A_BUILDING;
}

/** Counts turns only: whether the right dice will come up, nobody knows. */
export function canClaim(building: Building, prize: Prize, turns: number): boolean {
  return prizeProgress(building)[prize] + turns >= PRIZE_THRESHOLDS[prize];
}

export function isSameDie(one: Die | null | undefined, other: Die | null | undefined): boolean {
  return one?.material === other?.material && one?.value === other?.value;
}

export function spaceOf(move: Move): Space | null {
  return move.type === 'build' && move.space ? spaceAt(move.space) : null;
}

export function isLegal(view: View, move: Move): boolean {
  return legalMoves(view).some(
    (legal) => legal.type === move.type && isSameDie(legal, move) && spaceOf(legal) === spaceOf(move),
  );
}

/** The view with the viewer's own move drawn in, ahead of the table's answer. */
export function withMove(view: View, move: Move): View {
  const { mine, pool, takes, mover } = view;
  if (!mine || !isLegal(view, move)) return view;
  const slot = slotOf(pool, move);
  const die = { material: move.material, value: move.value };
  const space = spaceOf(move);
  const use: Take['use'] = move.type === 'discard' ? 'discarded' : space === null ? 'set-aside' : 'built';
  return {
    ...view,
    pool: replaced(pool, slot, null),
    takes: [...takes, { seat: mover, die, use }],
    mine: space === null ? mine : { card: mine.card, building: withDie(mine.building, space, die) },
  };
}

/** The floor that the next die on a space would have. */
export function nextFloor(building: Building, space: Space): number {
  return at(building, space).length;
}
