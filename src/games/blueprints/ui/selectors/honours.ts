/** Awards and prizes as screens list them. */

import { allOf, at, highest, range, type Text } from '#base';
import type { Seat } from '#engine';
import {
  AWARD_VALUES,
  AWARDS,
  type Award,
  type Honour,
  leaders,
  type Reveal,
  TROPHIES,
  trophiesOf,
  victoryPoints,
} from '../../rules/awards.ts';
import type { Options } from '../../rules/options.ts';
import { PRIZES, type Prize, prizeValueOf } from '../../rules/scoring.ts';
import type { View } from '../../rules/view.ts';
import { message } from '../messages/index.ts';

export interface Won extends Honour {
  readonly kind: Award | Prize;
}

export function isAward(kind: Award | Prize): kind is Award {
  return kind in AWARD_VALUES;
}

export function worthOf(kind: Award | Prize, options: Options): number {
  return isAward(kind) ? AWARD_VALUES[kind] : prizeValueOf(kind, options);
}

/** A round's awards, best first, and then its prizes. */
export function honoursOf({ awards, prizes }: Reveal): Won[] {
  const honours = { ...awards, ...prizes };
  return [...AWARDS, ...PRIZES].flatMap((kind) => (honours[kind] ? [{ kind, ...honours[kind] }] : []));
}

/** How a tie for most victory points was settled, or `null` if there was none. */
export function tellFinalTie(
  { reveals, players, options }: Pick<View, 'reveals' | 'players' | 'options'>,
  names: readonly string[],
): Text | null {
  const level = highest(range(players), (seat) => victoryPoints(reveals, seat, options));
  if (level.length === 1) return null;
  const winners = leaders(reveals, players, options);
  const rivals = level.filter((seat) => !winners.includes(seat));
  const won = trophiesOf(reveals, at(winners, 0));
  const deciders = rivals.map((rival) => trophiesOf(reveals, rival).findIndex((count, kind) => count !== won[kind]));
  // What the winners had more of than their closest rival.
  const by = TROPHIES[Math.max(-1, ...deciders)];
  const named = (seats: readonly Seat[]) => allOf(seats.map((seat) => at(names, seat)));
  if (!by) return message('count.sharedWin', { winners: named(winners) });
  return message(`finalTie.${by}`, { winners: named(winners), rivals: named(rivals) });
}
