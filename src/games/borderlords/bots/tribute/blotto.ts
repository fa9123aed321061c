/**
 * Tribute is a Colonel Blotto game: whatever the plan, another beats it. This finds a mix of plans that is hard to beat.
 *
 * There are too many plans to weigh them all, so quick heats breed good ones, and a long final settles how often to play
 * each. A pure equilibrium would win little more than its share even against a beginner. So in some of the imagined
 * games an opponent follows a simple plan, and in the rest it does its best to punish us for expecting that.
 */

import { at, pick, pickWeighted, type Random, range } from '#base';
import type { Budget } from '#engine';
import type { View } from '../../rules/view.ts';
import { forecast } from '../model/forecast.ts';
import { type Purse, publicPurse } from '../model/purse.ts';
import { sensiblePlan, simplePlan, swapped, varied } from './ideas.ts';
import { Learner } from './learner.ts';
import { offerUnder, type Plan } from './plans.ts';
import type { Guess } from './reply.ts';

/** Plans that are all as likely. One that is played more often is listed more often. */
export type Repertoire = readonly Plan[];

/** A run of imagined games: the plans that each seat has to choose from, and how quickly it learns. */
interface Series {
  readonly plans: number;
  readonly games: number;
  readonly rate: number;
}

const HEATS = 8;
const HEAT: Series = { plans: 100, games: 100, rate: 2 };
const FINAL: Series = { plans: 300, games: 700, rate: 0.2 };

/** A heat's plans are bred from those played in this many heats before it. */
const PARENT_HEATS = 3;
const BIRTHS = ['kept', 'varied', 'swapped', 'fresh'] as const;
const BIRTH_ODDS = [0.3, 0.5, 0.15, 0.05];
const BREEDING_REACH = 0.45;

/**
 * How often an opponent is taken to follow a simple plan. More wins more against such players, and loses more to one
 * who has seen through us. That is a real danger in a duel, and less of one in a crowd, where others get in the way.
 */
const SIMPLE_PLAY = { duel: 0.41, crowd: 0.6 };

/** A repertoire for each seat, from public facts alone: as if nobody had given anything yet. */
export function solve(view: View, { effort }: Budget, random: Random): Repertoire[] {
  const toCome = forecast(view);
  const purses = range(view.players).map((seat) => publicPurse(view, seat, toCome));
  let played: Repertoire[] = purses.map(() => []);
  for (let heat = 0; heat < HEATS * effort; heat++) {
    const pools = played.map((plans, seat) => bred(plans.slice(-PARENT_HEATS * HEAT.games), at(purses, seat), random));
    const latest = playSeries(view, purses, pools, HEAT, random);
    played = played.map((plans, seat) => [...plans, ...at(latest, seat)]);
  }
  const finalists = played.map((plans) => evenSample(plans, Math.ceil(FINAL.plans * Math.sqrt(effort))));
  return playSeries(view, purses, finalists, { ...FINAL, games: Math.ceil(FINAL.games * Math.sqrt(effort)) }, random);
}

/** Guesses at the plans of opponents with these repertoires, by seat. */
export function guessFrom(view: View, repertoires: readonly Repertoire[], random: Random): Guess {
  return (seat) => (playsSimply(view, random) ? simplePlan(view, random) : pick(at(repertoires, seat), random));
}

function playsSimply({ players }: View, random: Random): boolean {
  return random.fraction() < (players === 2 ? SIMPLE_PLAY.duel : SIMPLE_PLAY.crowd);
}

function playSeries(
  view: View,
  purses: readonly Purse[],
  pools: readonly Repertoire[],
  { games, rate }: Series,
  random: Random,
): Repertoire[] {
  const learners = purses.map((purse, seat) => new Learner(view, purse, at(pools, seat)));
  for (let game = 0; game < games; game++) {
    const offers = learners.map((learner, seat) => {
      const offer = learner.play(random);
      const isSimple = seat !== view.seat && playsSimply(view, random);
      return isSimple ? offerUnder(simplePlan(view, random), at(purses, seat)) : offer;
    });
    for (const [seat, learner] of learners.entries()) learner.learn(offers.toSpliced(seat, 1), rate);
  }
  return learners.map(({ played }) => played);
}

function bred(parents: Repertoire, purse: Purse, random: Random): Repertoire {
  return range(HEAT.plans).map(() => {
    const birth = parents.length === 0 ? 'fresh' : pickWeighted(BIRTHS, BIRTH_ODDS, random);
    if (birth === 'fresh') return sensiblePlan(purse, random);
    const parent = pick(parents, random);
    if (birth === 'kept') return parent;
    return birth === 'varied' ? varied(parent, BREEDING_REACH, random) : swapped(parent, random);
  });
}

function evenSample(plans: Repertoire, count: number): Repertoire {
  return range(count).map((index) => at(plans, Math.floor((index * plans.length) / count)));
}
