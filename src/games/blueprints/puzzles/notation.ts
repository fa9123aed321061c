/** Puzzles are printed as they are, so they hold dice and buildings in the notation of the `score` command. */
import { at } from '#base';
import { diceOf, EMPTY_BUILDING, formatBuilding, parseBuilding, withDie } from '../rules/building.ts';
import type { Die } from '../rules/dice.ts';

/** `W2`. */
export function formatDie(die: Die): string {
  return formatBuilding(withDie(EMPTY_BUILDING, 0, die)).slice(0, 2);
}

export function parseDie(text: string): Die {
  return at(diceOf(parseBuilding(`${text} . . / . . .`)), 0);
}
