/**
 * What stands behind the other screens. Each guess deals the cards at random and replays the round's takes, placing
 * each die as a fair player might. A guess then counts by how likely it made the dice that were really taken.
 */

import { at, pick, pickWeighted, type Random, range, sum } from '#base';
import type { Seat } from '#engine';
import { matchesCard } from '../../rules/building.ts';
import type { Options } from '../../rules/options.ts';
import type { Take } from '../../rules/rules.ts';
import type { View } from '../../rules/view.ts';
import { ASIDE, digit, materialOf, one, packDie, packedDie, placeIn, slotIn } from './bits.ts';
import type { Instinct } from './instinct.ts';
import { PackedRound } from './packed-round.ts';
import { firstSpace, PackedSite } from './packed-site.ts';
import { packRound, possibleCards } from './packing.ts';
import { QuickRandom } from './quick-random.ts';
import { softened } from './softmax.ts';

/** How far, in victory points, other players are expected to stray from the instinct: in taking a die, and in placing it. */
const TAKING = 0.3;
const PLACING = 0.12;
/** The chance allowed to any take, however odd, so that no one move rules a guess out. */
const ODD_TAKE = 0.02;
/** What is left of a guess that the rules contradict. It is kept only in case all are. */
const IMPOSSIBLE = 1e-9;
/** How much more, in victory points, a player who likes to follow the card makes of it. */
const LOYALTY = 0.7;

/** The round as its mover imagines it, one guess at a time. */
export class Guesswork {
  /** The round as it would be if the latest guess were right. */
  readonly round: PackedRound;
  readonly instinct: Instinct;
  private readonly view: View;
  private readonly random: Random;
  private sites: readonly (readonly PackedSite[])[] = [];

  constructor(view: View, instinct: Instinct, guesses: number, random: Random) {
    this.view = view;
    this.round = packRound(view);
    this.instinct = instinct;
    this.random = new QuickRandom().seed(random);
    this.imagine(guesses);
  }

  /** Imagines afresh so many sites behind each other screen, for `guess` to draw on. */
  imagine(guesses: number): void {
    this.sites = guessSites(this.view, this.round, this.instinct, guesses, this.random);
    this.guess();
  }

  guess(): void {
    this.round.dice.seed(this.random);
    this.sites.forEach((sites, seat) => {
      this.round.site(seat).copy(pick(sites, this.random));
    });
  }
}

/** For each seat, `count` equally likely sites. */
export function guessSites(view: View, known: PackedRound, instinct: Instinct, count: number, random: Random) {
  const seats = range(view.players);
  const cards = possibleCards(view);
  const past = rewind(view.takes, known, random);
  const loyalShares = seats.map((seat) => loyalShare(view, seat));
  const round = new PackedRound(view.players, view.options);

  const guesses = range(count).map(() => {
    const sites = seats.map(() => new PackedSite().copy(pick(cards, random)));
    const loyalties = loyalShares.map((share) => (random.fraction() < share ? LOYALTY : 0));
    const weights = seats.map(() => 1);
    for (const [index, take] of view.takes.entries()) {
      if (take.use === 'discarded') continue;
      if (take.seat === view.mover) {
        sketch(at(sites, take.seat), take, view.options);
        continue;
      }
      round.copy(at(past, index));
      for (const seat of seats) round.site(seat).copy(at(sites, seat));
      weights[take.seat] = at(weights, take.seat) * replay(round, take, instinct, at(loyalties, take.seat), random);
      at(sites, take.seat).copy(round.site(take.seat));
    }
    return { sites, weights };
  });

  return seats.map((seat) => {
    if (seat === view.mover) return [known.site(seat)];
    const weights = guesses.map((guess) => at(guess.weights, seat));
    return guesses.map(() => at(pickWeighted(guesses, weights, random).sites, seat));
  });
}

/** How likely a player is to favour the card, given their buildings of earlier rounds. */
function loyalShare({ reveals }: View, seat: Seat): number {
  return (reveals.filter(({ sites }) => matchesCard(at(sites, seat))).length + 0.5) / (reveals.length + 2);
}

/** The pool before each take. A view doesn't say when each die was drawn, so any may be the one to go back in the bag. */
function rewind(takes: readonly Take[], known: PackedRound, random: Random): PackedRound[] {
  const past: PackedRound[] = [];
  let later = known;
  for (const { seat, die } of takes.toReversed()) {
    const round = new PackedRound(known.players, known.options).copy(later);
    if (round.isFull) round.bag += one(materialOf(round.take(random.int(round.offered))));
    round.offer(packDie(die));
    round.mover = seat;
    round.owesDiscard = false;
    past.unshift(round);
    later = round;
  }
  return past;
}

/** Adds a take to a site as somebody might picture it who saw only the die: on the tallest stack, or wherever it goes. */
function sketch(site: PackedSite, take: Take, options: Options): void {
  const die = packDie(take.die);
  const spaces = site.spacesFor(die) || site.spacesFor(packedDie(0, 6));
  if (take.use === 'set-aside') site.setAside();
  else site.build(die, digit(spaces, site.tallest) ? site.tallest : firstSpace(spaces), options);
}

/** Adds a take to the mover's site, and says how likely it was. */
function replay(round: PackedRound, take: Take, instinct: Instinct, loyalty: number, random: Random): number {
  const site = round.site(take.seat);
  const die = packDie(take.die);
  const fits = site.spacesFor(die) !== 0;
  if (take.use === 'set-aside' || !fits) {
    sketch(site, take, round.options);
    return take.use === 'set-aside' && !fits ? 1 : IMPOSSIBLE;
  }
  const moves = round.moves();
  const keeps = (space: number) => space < ASIDE && site.onCard && site.room(space) > 0;
  const worths = instinct
    .worths(round, moves)
    .map((worth, index) => worth + (keeps(placeIn(at(moves, index))) ? loyalty : 0));
  const withThisDie = <Item>(items: Item[]) => items.filter((_, index) => round.die(slotIn(at(moves, index))) === die);
  const move = pickWeighted(withThisDie(moves), softened(withThisDie(worths), PLACING), random);
  site.build(die, placeIn(move), round.options);
  const likelihoods = softened(worths, TAKING);
  return sum(withThisDie(likelihoods)) / sum(likelihoods) + ODD_TAKE;
}
