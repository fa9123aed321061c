/**
 * The `sampler` baseline: flat Monte Carlo over a move and a plan for the rest of the round, against opponents who play
 * `greedy`. It is a yardstick, so it must play the same in every release.
 */

import { pick, type Random, shuffled } from '#base';
import type { Budget } from '#engine';
import type { Space } from '../rules/card.ts';
import type { Move } from '../rules/events.ts';
import { legalMoves } from '../rules/moves.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import {
  ASIDE,
  DISCARD,
  digit,
  materialOf,
  type PackedDie,
  type PackedMove,
  packDie,
  packedDie,
  packedMove,
  pipsOf,
} from './search/bits.ts';
import { PackedRound } from './search/packed-round.ts';
import { firstSpace, GEOMETER, INTEGRITY, ONE_MATERIAL, type PackedSite, SKYSCRAPER } from './search/packed-site.ts';
import { packRound, possibleCards, unpackMove } from './search/packing.ts';
import { QuickRandom } from './search/quick-random.ts';
import { race } from './search/race.ts';
import { marginOf } from './search/standing.ts';

const PLAYOUTS = 3000;

/** A bit for each prize that it aims at. */
type Plan = number;

const NO_PLAN: Plan = 0;
const PLANS: readonly Plan[] = [
  1 << ONE_MATERIAL,
  1 << INTEGRITY,
  1 << GEOMETER,
  1 << SKYSCRAPER,
  (1 << ONE_MATERIAL) | (1 << INTEGRITY),
  (1 << SKYSCRAPER) | (1 << GEOMETER),
];

export function sampler(view: View, { effort }: Budget, source: Random): Move {
  if (view.step === 'discard') return pick(legalMoves(view), source);
  const random = new QuickRandom().seed(source);
  const guessed = packRound(view);
  const trial = new PackedRound(view.players, view.options);
  const cards = possibleCards(view);
  const theirs = view.takes.filter(({ seat, use }) => seat !== view.mover && use !== 'discarded');
  const candidates = guessed.moves().flatMap((move) => PLANS.map((plan) => ({ move, plan })));

  const { move } = race(shuffled(candidates, random), PLAYOUTS * effort, {
    guess() {
      guessed.dice.seed(random);
      for (let seat = guessed.after(view.mover); seat !== view.mover; seat = guessed.after(seat)) {
        guessed.site(seat).copy(pick(cards, random));
      }
      for (const { seat, die, use } of theirs) {
        if (use === 'built') rebuild(guessed.site(seat), packDie(die), view.options, random);
        else guessed.site(seat).setAside();
      }
    },
    play({ move, plan }) {
      trial.copy(guessed).play(move);
      const won = trial.finish((round) => follow(round, round.mover === view.mover ? plan : NO_PLAN));
      return marginOf(won, view.mover);
    },
  });
  return unpackMove(guessed, move);
}

/** Puts a die where `greedy` would. On a wrong card it may fit nowhere, and then it goes on regardless. */
function rebuild(site: PackedSite, die: PackedDie, options: Options, random: Random): void {
  let best = 0;
  let most = Number.NEGATIVE_INFINITY;
  for (let spaces = site.spacesFor(die) || site.spacesFor(packedDie(0, 6)); spaces !== 0; spaces &= spaces - 1) {
    const appeal = greed(site, die, firstSpace(spaces), options) + random.fraction();
    if (appeal > most) best = firstSpace(spaces);
    most = Math.max(most, appeal);
  }
  site.build(die, best, options);
}

/** The move that does most for the plan and, among those, `greedy`'s. */
export function follow(round: PackedRound, plan: Plan): PackedMove {
  // One number a move, however many there are to choose from, so that candidates keep meeting the same dice.
  const luck = round.dice.int(2 ** 20) * 2 + 1;
  if (round.owesDiscard) return packedMove((luck >> 1) % round.offered, DISCARD);
  const site = round.site(round.mover);
  let best = packedMove((luck >> 1) % round.offered, ASIDE);
  let most = Number.NEGATIVE_INFINITY;
  for (let slot = 0; slot < round.offered; slot++) {
    const die = round.die(slot);
    for (let spaces = site.spacesFor(die); spaces !== 0; spaces &= spaces - 1) {
      const space = firstSpace(spaces);
      const move = packedMove(slot, space);
      const whim = (Math.imul(Math.imul(move + 1, luck), 0x9e3779b9) >>> 2) / 2 ** 30;
      const appeal =
        (plan && progress(site, die, space, plan) * 2 ** 16) + greed(site, die, space, round.options) + whim;
      if (appeal > most) best = move;
      most = Math.max(most, appeal);
    }
  }
  return best;
}

/** Keeping to the card, then points, then the lower die. */
function greed(site: PackedSite, die: PackedDie, space: Space, options: Options): number {
  return Number(site.room(space) > 0) * 2 ** 14 + site.gain(die, space, options) * 8 - pipsOf(die);
}

/** How much a move does for the plan's prizes that are still in reach and not yet won. A tower climbs slowly. */
function progress(site: PackedSite, die: PackedDie, space: Space, plan: Plan): number {
  const height = digit(site.heights, space);
  const ofValue = digit(site.values, pipsOf(die) - 1);
  let steps = 0;
  if (aimsAt(plan, ONE_MATERIAL)) steps += towards(site, digit(site.materials, materialOf(die)), 5);
  if (aimsAt(plan, INTEGRITY)) steps += towards(site, ofValue, 4);
  if (aimsAt(plan & site.prospects(), GEOMETER) && ofValue === 0) steps += 64;
  const climb = aimsAt(plan, SKYSCRAPER) ? towards(site, height, 5) : 0;
  return steps + (climb > 0 && height < 4 ? climb - pipsOf(die) : climb);
}

const aimsAt = (plan: Plan, prize: number) => ((plan >> prize) & 1) === 1;

function towards(site: PackedSite, held: number, needed: number): number {
  return site.slack(held, needed) < 0 ? 0 : 8 * (held + 1);
}
