/** Who played which rounds of a game whose seats changed hands. */

import { firstHighest, range } from '#base';
import type { Seat } from './game.ts';

/** Somebody's time in a seat. It lasts until the seat's next spell, and includes rounds that a bot played for them. */
export interface Spell {
  readonly seat: Seat;
  readonly name: string;
  /** Its first round, from 1. */
  readonly from: number;
}

export interface Share {
  /** From 1. */
  readonly rounds: readonly number[];
  /** The seat's result is theirs: they played most of its rounds, or were the first of those who did. */
  readonly isCredited: boolean;
}

/** One seat's spells, as a share for each person who played a round. If nobody did, the seat is its last holder's. */
export function sharesOf<Each extends Spell>(spells: readonly Each[], played: number): (Each & Share)[] {
  const holderOf = (round: number) => spells.findLast(({ from }) => from <= round)?.name;
  const shares = spells
    .filter(({ name }, index) => spells.findIndex((other) => other.name === name) === index)
    .map((spell) => ({ ...spell, rounds: range(played + 1).filter((round) => holderOf(round) === spell.name) }))
    .filter(({ rounds }) => rounds.length > 0);
  if (shares.length === 0) return spells.slice(-1).map((spell) => ({ ...spell, rounds: [], isCredited: true }));
  const credited = firstHighest(shares, ({ rounds }) => rounds.length);
  return shares.map((share) => ({ ...share, isCredited: share === credited }));
}

/** Everybody who played a record's game, by seat. `played` counts its rounds. */
export function playersOf(
  { players, spells = [] }: { readonly players: readonly string[]; readonly spells?: readonly Spell[] },
  played: number,
): (Spell & Share)[] {
  return players.flatMap((name, seat) => {
    const own = spells.filter((spell) => spell.seat === seat);
    return sharesOf(own.length > 0 ? own : [{ seat, name, from: 1 }], played);
  });
}
