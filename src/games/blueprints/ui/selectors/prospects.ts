/** What a builder can work out from their view: what a die would earn, and what is still within reach. */

import { at, Refusal, replaced, type Text } from '#base';
import { type Building, checkFits, diceOf, type Site, withDie } from '../../rules/building.ts';
import { heightOn, type Space, sizeOf, spaceAt } from '../../rules/card.ts';
import { type Die, slotOf } from '../../rules/dice.ts';
import type { Move } from '../../rules/events.ts';
import { legalMoves } from '../../rules/moves.ts';
import type { Options } from '../../rules/options.ts';
import type { Take } from '../../rules/rules.ts';
import { gainFrom, PRIZE_THRESHOLDS, type Prize, prizeProgress } from '../../rules/scoring.ts';
import type { View } from '../../rules/view.ts';
import { message } from '../messages/index.ts';

/** What a die would do on a space, or why the rules forbid it there. */
export type Offer = { readonly gain: number; readonly losesBonus: boolean } | { readonly refusal: Text };

/** `turns` counts this one. */
export function offerOf(site: Site, space: Space, die: Die, turns: number, options: Options): Offer {
  try {
    checkFits(site, space, die);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.text };
    throw error;
  }
  const { card, building } = site;
  const after = withDie(building, space, die);
  return {
    gain: gainFrom(building, card, space, die, options),
    losesBonus: options.bonus > 0 && canMatchCard(site, turns) && !canMatchCard({ card, building: after }, turns - 1),
  };
}

export function tellOffer(offer: Offer): Text {
  return 'gain' in offer ? message('board.offer', { gain: offer.gain, losesBonus: offer.losesBonus }) : offer.refusal;
}

/** The latest take and, if that was a discard, the one that came before it in the same turn. */
export function latestTakes({ takes }: View): readonly Take[] {
  return takes.slice(takes.at(-1)?.use === 'discarded' ? -2 : -1);
}

export function canMatchCard({ card, building }: Site, turns: number): boolean {
  const isWithinCard = building.every((stack, space) => stack.length <= heightOn(card, space));
  return isWithinCard && diceOf(building).length + turns === sizeOf(card);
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

/** The view with the die of the viewer's own move out of the pool, ahead of the table's answer. */
export function withTaken(view: View, move: Move): View {
  const use = move.type === 'discard' ? 'discarded' : move.space ? 'built' : 'set-aside';
  const take: Take = { seat: view.mover, die: { material: move.material, value: move.value }, use };
  return { ...view, pool: replaced(view.pool, slotOf(view.pool, move), null), takes: [...view.takes, take] };
}

/** The floor that the next die on a space would have. */
export function nextFloor(building: Building, space: Space): number {
  return at(building, space).length;
}
