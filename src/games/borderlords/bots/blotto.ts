/** Tribute is a Colonel Blotto game: whatever the plan, another beats it. This finds a mix of plans that is hard to beat. */
import type { Budget } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { at, range } from '../../../engine/lists.ts';
import { pick, type Random } from '../../../engine/random.ts';
import { addWins } from './contest.ts';
import { indexOfMost } from './piles.ts';
import { anyPlan, offerUnder, type Plan, simplePlan, varied } from './plans.ts';
import type { Offer, Purse } from './purse.ts';
import { T } from './tune.ts';

export interface Contest {
  /** By seat. */
  readonly purses: readonly Purse[];
  /** The seat that we think for. Each of the others may be a simple player. */
  readonly own: Seat;
  readonly rewards: readonly number[];
}

/** Plans that are all as likely. One that is played more often is listed more often. */
export type Repertoire = readonly Plan[];

/** A repertoire for each seat. Each generation of plans is bred from those that the last one played. */
export function solve(contest: Contest, { effort }: Budget, random: Random): Repertoire[] {
  const { purses } = contest;
  const turns = Math.ceil(T.turns * effort);
  const simple = purses.map((purse) => range(100).map(() => offerUnder(simplePlan(purse, random), purse)));
  let plans: Repertoire[] = purses.map((purse) => range(T.plans).map(() => anyPlan(purse, random)));
  for (let generation = 1; generation < T.epochs; generation++) {
    const played = fictitiousPlay(contest, plans, simple, Math.ceil(turns * T.pre), random);
    plans = played.map((parents, seat) => bred(parents, at(purses, seat), random));
  }
  return fictitiousPlay(contest, plans, simple, turns, random);
}

/** Turn after turn, each seat plays the plan that would have won most so far. What it played nears an equilibrium. */
function fictitiousPlay(
  { purses, own, rewards }: Contest,
  plans: readonly Repertoire[],
  simple: readonly (readonly Offer[])[],
  turns: number,
  random: Random,
): Repertoire[] {
  const offers = plans.map((list, seat) => list.map((plan) => offerUnder(plan, at(purses, seat))));
  const wins = plans.map((list) => list.map(() => 0));
  const played = plans.map((): Plan[] => []);
  for (let turn = 0; turn < turns; turn++) {
    const table = wins.map((won, seat) => {
      const best = indexOfMost(won);
      at(played, seat).push(at(at(plans, seat), best));
      const isSimple = seat !== own && random.fraction() < (purses.length > 2 ? T.habit4 : T.habit);
      const offer = isSimple ? pick(at(simple, seat), random) : at(at(offers, seat), best);
      if (!T.luck) return offer;
      const luck = 1 + T.luck * (random.fraction() + random.fraction() - 1);
      return offer.map((bid) => Math.round(bid * luck));
    });
    wins.forEach((won, seat) => {
      const field = table.filter((_, other) => other !== seat);
      addWins(won, at(offers, seat), field, rewards);
    });
  }
  // The first turns answer too little play to be worth repeating.
  return played.map((list) => list.slice(Math.floor(turns / 4)));
}

/** The parents, variations on them, and one fresh plan in five. */
function bred(parents: Repertoire, purse: Purse, random: Random): Repertoire {
  const kept = [...new Set(parents)].slice(0, T.plans / 2);
  return range(T.plans).map(
    (index) => kept[index] ?? (index % 5 === 0 ? anyPlan(purse, random) : varied(pick(parents, random), random)),
  );
}

/** A plan that an opponent with this repertoire might follow. */
export function likelyPlan(repertoire: Repertoire, purse: Purse, random: Random): Plan {
  return random.fraction() < T.habit2 ? simplePlan(purse, random) : pick(repertoire, random);
}
