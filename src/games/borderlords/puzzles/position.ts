/** The games that puzzles are cut from: the standard rules, with no clock. The solver has seat 0. */
import { pick, type Random } from '#base';
import { optionsSchema } from '../rules/options.ts';
import { RESOURCES, TRIBES } from '../rules/pieces.ts';
import { startRollOff } from '../rules/roll-off.ts';
import { type State, start } from '../rules/rules.ts';
import type { Favours } from '../rules/scoring.ts';

export const STANDARD = optionsSchema.parse({ seconds: null });

export function rollFavours(random: Random): Favours {
  return TRIBES.map(() => pick(RESOURCES, random));
}

/** A game of one round, at the moment for placing meeples. */
export function beforePlacing(players: number, facts: Pick<State, 'favours'> & Partial<State>): State {
  return {
    ...start(players, { ...STANDARD, rounds: 1 }),
    rollOff: { ...startRollOff(players), due: [], winner: 0 },
    deliveries: RESOURCES.map((resource) => ({ resource, dice: [1, 1], cubes: 0 })),
    ...facts,
  };
}
