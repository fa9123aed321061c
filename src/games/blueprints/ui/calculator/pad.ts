/** A game at a real table, as far as it has been written down. The rules' own functions work out all the rest. */
import { at, range, replaced } from '#base';
import type { Seat } from '#engine';
import { type Reveal, revealRound } from '../../rules/awards.ts';
import { type Building, diceOf, EMPTY_BUILDING, type Site } from '../../rules/building.ts';
import { type Card, cardWith, isCard } from '../../rules/card.ts';
import { countOf, DICE_OF_EACH_MATERIAL, MATERIALS, type Material } from '../../rules/dice.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';

/** It is stored, so fields may be added and never changed. */
export interface Pad {
  /** In turn order, as they were typed. */
  readonly names: readonly string[];
  /** Empty until the game is started. */
  readonly rounds: readonly PadRound[];
  /** The round on show, or one past the last for the result. */
  readonly page: number;
}

export interface PadRound {
  readonly demand: readonly (Material | null)[];
  /** `null` leaves it to the rules. */
  readonly starter: Seat | null;
  /** By seat. */
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly steps: readonly Building[];
  /** Whether it matches its card. `null` until the player has said that the building is all there. */
  readonly isOnPlan: boolean | null;
}

export const NO_GAME: Pad = { names: ['', ''], rounds: [], page: 0 };

/** The pad never sees a card. This one asks for more dice than any building has, and so earns no bonus. */
const UNMATCHED: Card = '333/333';

export function started({ names }: Pad): Pad {
  const entries = names.map(() => ({ steps: [], isOnPlan: null }));
  const rounds = range(USUAL_OPTIONS.rounds).map(() => ({ demand: [null, null], starter: null, entries }));
  return { names, rounds, page: 0 };
}

export const buildingIn = ({ steps }: Entry): Building => steps.at(-1) ?? EMPTY_BUILDING;

/** The card that a building would match, if a card can have its shape. */
export function cardLike(building: Building): Card | null {
  const card = cardWith(building.map((stack) => stack.length));
  return isCard(card) ? card : null;
}

export function siteOf(entry: Entry): Site {
  const building = buildingIn(entry);
  return { building, card: (entry.isOnPlan && cardLike(building)) || UNMATCHED };
}

/** Whoever ranked last in the round before, unless the pad has been told otherwise. */
export function starterOf(pad: Pad, round: number): Seat | null {
  return at(pad.rounds, round).starter ?? (round > 0 ? (revealOf(pad, round - 1)?.ranking.at(-1) ?? null) : null);
}

/** `null` until all that a round's scoring depends on is written down. */
export function revealOf(pad: Pad, round: number): Reveal | null {
  const { demand, entries } = at(pad.rounds, round);
  const starter = starterOf(pad, round);
  const isWhole = demand.every((material) => material !== null) && entries.every(({ isOnPlan }) => isOnPlan !== null);
  return isWhole && starter !== null ? revealRound(entries.map(siteOf), demand, starter, USUAL_OPTIONS) : null;
}

/** Writing in a round fixes its starter: a later correction of the round before can't change who really began. */
export function withRound(pad: Pad, round: number, change: Partial<PadRound>): Pad {
  const changed = { ...at(pad.rounds, round), starter: starterOf(pad, round), ...change };
  return { ...pad, rounds: replaced(pad.rounds, round, changed) };
}

export function withEntry(pad: Pad, round: number, seat: Seat, entry: Entry): Pad {
  return withRound(pad, round, { entries: replaced(at(pad.rounds, round).entries, seat, entry) });
}

/** The two in demand differ, so a material that is chosen twice changes places. */
export function withDemand(pad: Pad, round: number, place: number, material: Material): Pad {
  const { demand } = at(pad.rounds, round);
  const others = demand.map((other) => (other === material ? at(demand, place) : other));
  return withRound(pad, round, { demand: replaced(others, place, material) });
}

/** Materials of which a round has more dice than a box does: the sign of a slip in copying. */
export function surplusIn({ demand, entries }: PadRound): { material: Material; count: number }[] {
  const dice = entries.flatMap((entry) => diceOf(buildingIn(entry)));
  return MATERIALS.map((material) => ({
    material,
    count: countOf(dice, material) + Number(demand.includes(material)),
  })).filter(({ count }) => count > DICE_OF_EACH_MATERIAL);
}
