import { sum } from '#base';
import type { Seat } from '#engine';
import { AWARD_VALUES, AWARDS, type Award, awardsFor, awardsWon, prizesOf, type Reveal } from '../../rules/awards.ts';
import type { Options } from '../../rules/options.ts';
import { PRIZES, type Prize, prizeValueOf } from '../../rules/scoring.ts';
import { type Honours, placeAmong, prizesAmong } from './honours.ts';

/**
 * A player's victory points, prizes, golds, silvers and bronzes, as the digits of one number in that order. So
 * standings add up over rounds, and the highest wins the game, tie-breaks included.
 */
export type Standing = number;

const AWARD_UNITS: Readonly<Record<Award, number>> = { gold: 1 << 6, silver: 1 << 3, bronze: 1 };
const PRIZE_UNIT = 1 << 9;
const POINT_SHIFT = 14;

const forAward = (award: Award): Standing => (AWARD_VALUES[award] << POINT_SHIFT) + AWARD_UNITS[award];
const forPrize = (prize: Prize, options: Options): Standing =>
  (prizeValueOf(prize, options) << POINT_SHIFT) + PRIZE_UNIT;
export const pointsIn = (standing: Standing): number => standing >> POINT_SHIFT;

export function standingOf(reveals: readonly Reveal[], seat: Seat, options: Options): Standing {
  const awards = AWARDS.map((award) => forAward(award) * awardsWon(reveals, seat, award));
  return sum(awards) + sum(prizesOf(reveals, seat).map((prize) => forPrize(prize, options)));
}

/** What a round's honours add to a seat's standing. */
export type Winnings = (honours: Honours, seat: Seat) => Standing;

export function winningsFrom(players: number, options: Options): Winnings {
  const awards = awardsFor(players).map(forAward);
  const prizes = PRIZES.map((prize) => forPrize(prize, options));
  return (honours, seat) => {
    const place = placeAmong(honours, seat);
    const taken = prizesAmong(honours, seat);
    let won = place < awards.length ? (awards[place] as Standing) : 0;
    for (let prize = 0; prize < prizes.length; prize++) won += ((taken >> prize) & 1) * (prizes[prize] as Standing);
    return won;
  };
}

/** A seat's victory points less the mean of the others'. */
export function marginOf(standings: Int32Array, seat: Seat): number {
  let all = 0;
  for (const standing of standings) all += pointsIn(standing);
  const own = pointsIn(standings[seat] ?? 0);
  return own - (all - own) / (standings.length - 1);
}
