import { at, highest, range, sum } from '#base';
import type { Seat } from '#engine';

export interface Roll {
  readonly seat: Seat;
  readonly dice: readonly [number, number];
}

/** Everyone rolls in seat order, and those tied for highest roll again. It is ceremony: who rolls changes nothing. */
export interface RollOff {
  /** The rolls of each heat so far. */
  readonly heats: readonly (readonly Roll[])[];
  /** Who is still to roll in the latest heat. */
  readonly due: readonly Seat[];
  readonly winner: Seat | null;
}

export function startRollOff(players: number): RollOff {
  return { heats: [[]], due: range(players), winner: null };
}

export function withRoll({ heats, due }: RollOff, roll: Roll): RollOff {
  const heat = [...at(heats, heats.length - 1), roll];
  const rolled = [...heats.slice(0, -1), heat];
  if (due.length > 1) return { heats: rolled, due: due.slice(1), winner: null };
  const best = highest(heat, ({ dice }) => sum(dice)).map(({ seat }) => seat);
  return best.length > 1
    ? { heats: [...rolled, []], due: best, winner: null }
    : { heats: rolled, due: [], winner: at(best, 0) };
}

/** Who makes the game's `count`th roll, from 0: first the tribes' favours, then each round's supply. */
export function rollerOf({ winner }: RollOff, count: number, players: number): Seat {
  return ((winner ?? 0) + count) % players;
}
