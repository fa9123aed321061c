/** The host's changes to who plays with whom. A heat is the ids of each match's players, by seat. */
import { type Random, shuffled } from '#base';
import type { Game } from '#engine';

export type Heat = readonly (readonly number[])[];

export function swapped(heat: Heat, one: number, other: number): number[][] {
  return heat.map((ids) => ids.map((id) => (id === one ? other : id === other ? one : id)));
}

/** To the last seat of a match. `null` if they are in it already, or if either match would be of a wrong size. */
export function moved(heat: Heat, person: number, to: number, { min, max }: Game['players']): number[][] | null {
  if (heat[to]?.includes(person)) return null;
  const after = heat.map((ids, match) => (match === to ? [...ids, person] : ids.filter((id) => id !== person)));
  return after.every(({ length }) => length >= min && length <= max) ? after : null;
}

/** Each match keeps its size. */
export function reshuffled(heat: Heat, random: Random): number[][] {
  const ids = shuffled(heat.flat(), random);
  return heat.map(({ length }) => ids.splice(0, length));
}
