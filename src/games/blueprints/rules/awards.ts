/**
 * Victory points. Awards go by building points, and each prize to one of the buildings that claim it. A tie goes to
 * more dice of the first material in demand, then of the second, then to the later player in the round's turn order.
 */

import { at, range, sum } from '#base';
import type { Seat } from '#engine';
import { diceOf, type Site } from './building.ts';
import { countOf, type Material } from './dice.ts';
import type { Options } from './options.ts';
import { PRIZES, type Prize, prizesClaimed, prizeValueOf, type Score, score } from './scoring.ts';

export const AWARDS = ['gold', 'silver', 'bronze'] as const;
export type Award = (typeof AWARDS)[number];

export const AWARD_VALUES: Readonly<Record<Award, number>> = { gold: 3, silver: 2, bronze: 1 };

/** The awards in play, best first. */
export function awardsFor(players: number): readonly Award[] {
  return players === 2 ? ['silver'] : AWARDS.slice(0, players - 1);
}

export const TIE_BREAKS = ['first-demand', 'second-demand', 'turn-order'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** Who took an award or a prize and, if somebody had as good a claim, what settled it against the closest rival. */
export interface Honour {
  readonly seat: Seat;
  readonly tie: { readonly rival: Seat; readonly by: TieBreak } | null;
}

/** A scored round. All of it is public. */
export interface Reveal {
  readonly starter: Seat;
  readonly demand: readonly Material[];
  readonly sites: readonly Site[];
  readonly scores: readonly Score[];
  /** Best first. The last starts the next round. */
  readonly ranking: readonly Seat[];
  readonly awards: Readonly<Partial<Record<Award, Honour>>>;
  readonly prizes: Readonly<Partial<Record<Prize, Honour>>>;
}

export function revealRound(
  sites: readonly Site[],
  demand: readonly Material[],
  starter: Seat,
  options: Options,
): Reveal {
  const seats = range(sites.length);
  const scores = sites.map(({ building, card }) => score(building, card, options));
  const claims = sites.map(({ building }) => prizesClaimed(building));
  const points = (seat: Seat) => at(scores, seat).total;
  const tieBreakers = sites.map(({ building }, seat) => [
    ...demand.map((material) => countOf(diceOf(building), material)),
    (seat - starter + sites.length) % sites.length,
  ]);
  const decider = (a: Seat, b: Seat) =>
    at(tieBreakers, a).findIndex((count, step) => count !== at(tieBreakers, b)[step]);
  const byTieBreak = (a: Seat, b: Seat) =>
    at(at(tieBreakers, b), decider(a, b)) - at(at(tieBreakers, a), decider(a, b));
  const honour = (seat: Seat, rival: Seat | undefined): Honour => ({
    seat,
    tie: rival === undefined ? null : { rival, by: at(TIE_BREAKS, decider(seat, rival)) },
  });

  const ranking = seats.toSorted((a, b) => points(b) - points(a) || byTieBreak(a, b));
  const awards = awardsFor(sites.length).map((award, place) => {
    const [seat, runnerUp] = [at(ranking, place), at(ranking, place + 1)];
    return [award, honour(seat, points(seat) === points(runnerUp) ? runnerUp : undefined)];
  });
  const prizes = PRIZES.flatMap((prize) => {
    const [seat, rival] = seats.filter((claimant) => at(claims, claimant).includes(prize)).sort(byTieBreak);
    return seat === undefined ? [] : [[prize, honour(seat, rival)]];
  });
  return {
    starter,
    demand,
    sites,
    scores,
    ranking,
    awards: Object.fromEntries(awards),
    prizes: Object.fromEntries(prizes),
  };
}

export function prizesOf(reveals: readonly Reveal[], seat: Seat): Prize[] {
  return reveals.flatMap(({ prizes }) => PRIZES.filter((prize) => prizes[prize]?.seat === seat));
}

function prizesWon(reveals: readonly Reveal[], seat: Seat): number {
  return prizesOf(reveals, seat).length;
}

export function awardsWon(reveals: readonly Reveal[], seat: Seat, award: Award): number {
  return reveals.filter(({ awards }) => awards[award]?.seat === seat).length;
}

export function victoryPoints(reveals: readonly Reveal[], seat: Seat, options: Options): number {
  const fromAwards = sum(AWARDS.map((award) => AWARD_VALUES[award] * awardsWon(reveals, seat, award)));
  return fromAwards + sum(prizesOf(reveals, seat).map((prize) => prizeValueOf(prize, options)));
}

/** What settles a tie on victory points at the end, in order. */
export const TROPHIES = ['prizes', ...AWARDS] as const;

/** How many a seat has won of each of `TROPHIES`. */
export function trophiesOf(reveals: readonly Reveal[], seat: Seat): number[] {
  return [prizesWon(reveals, seat), ...AWARDS.map((award) => awardsWon(reveals, seat, award))];
}

/** By seat, from 0. Most victory points; then most prizes; then most gold, silver and bronze; then a place is shared. */
export function placesAfter(reveals: readonly Reveal[], players: number, options: Options): number[] {
  const merits = range(players).map((seat) => [victoryPoints(reveals, seat, options), ...trophiesOf(reveals, seat)]);
  const lead = (one: number[], other: number[]) => one.map((count, step) => count - at(other, step)).find(Boolean) ?? 0;
  return merits.map((own) => merits.filter((rival) => lead(rival, own) > 0).length);
}

export function leaders(reveals: readonly Reveal[], players: number, options: Options): Seat[] {
  const places = placesAfter(reveals, players, options);
  return range(players).filter((seat) => places[seat] === 0);
}
