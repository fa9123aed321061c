/**
 * The search for a strategy that beats a given Borderlords bot in a duel.
 *
 * Tribute is secret, so a bot's moves can't depend on its opponent's. One set of games for each way of placing therefore
 * serves to try every recipe for tribute.
 */

import { at, range, sum } from '../src/base/lists.ts';
import { pick, type Random, seeded } from '../src/base/random.ts';
import { type Bot, USUAL_BUDGET } from '../src/engine/bot.ts';
import { playOut } from '../src/engine/playout.ts';
import { chances, type Field } from '../src/games/borderlords/bots/model/contest.ts';
import { favouredPiles, ownSide, pilesOf } from '../src/games/borderlords/bots/model/piles.ts';
import { type Offer, ownPurse } from '../src/games/borderlords/bots/model/purse.ts';
import { pricesFor } from '../src/games/borderlords/bots/placing/prices.ts';
import { swapped, varied } from '../src/games/borderlords/bots/tribute/ideas.ts';
import {
  type Instalment,
  instalmentOf,
  offerOver,
  type Plan,
  tributeUnder,
} from '../src/games/borderlords/bots/tribute/plans.ts';
import { borderlords } from '../src/games/borderlords/game.ts';
import { optionsSchema } from '../src/games/borderlords/rules/options.ts';
import { EMPTY_BOXES, TRIBES } from '../src/games/borderlords/rules/pieces.ts';
import type { State } from '../src/games/borderlords/rules/rules.ts';
import { withGifts } from '../src/games/borderlords/rules/tribute.ts';
import type { View } from '../src/games/borderlords/rules/view.ts';
import { baseline, outplace, type Player } from './borderlords-players.ts';

const DEALS = 200;
/** In each deal the victim pays its tribute this many times over, to show its mix. */
const DRAWS = 10;
const GENERATIONS = 8;
const RECIPES = 120;
const SURVIVORS = 12;
const REACH = 0.4;

/** Each is a bot that is only ever asked to place. */
const PLACINGS: readonly Player[] = [
  { level: 'as `sharp-` does', play: baseline('sharp-spread').play },
  { level: 'best reply to `hard`', play: (view) => outplace(view) },
  { level: "best reply, at `hard`'s prices", play: (view) => outplace(view, pricesFor(withBoxes(view))) },
  {
    level: 'a careless round, then best reply',
    play: (view, budget, random) => (view.round === 0 ? baseline('spread').play(view, budget, random) : outplace(view)),
  },
];

/** A way to pay tribute that applies to any deal. */
export interface Recipe {
  /** Tribes are ranked by how much of their favourite the first round brought, or else as they stand on the table. */
  readonly ranking: 'favourites' | 'table';
  /** By rank. */
  readonly weights: Plan;
  /** Added to a tribe's weight for each of those cubes. */
  readonly liking: number;
}

export interface Finding {
  readonly placing: Player;
  readonly recipe: Recipe;
  /** In the games that it was chosen on, so too high. */
  readonly wins: number;
}

function planFor({ ranking, weights, liking }: Recipe, view: View): Plan {
  const haul = pilesOf(at(at(view.gatherings, 0).gathered, ownSide(view).seat));
  const favoured = favouredPiles(view);
  const liked = favoured.map((resource) => at(haul, resource) / favoured.filter((other) => other === resource).length);
  const ranked = range(TRIBES.length).sort((a, b) => (ranking === 'table' ? 0 : at(liked, b) - at(liked, a)));
  return liked.map((cubes, tribe) => at(weights, ranked.indexOf(tribe)) + liking * cubes);
}

export function playerOf({ placing, recipe }: Finding): Player {
  return {
    level: 'counter',
    play: (view, budget, random) =>
      view.step === 'place' ? placing.play(view, budget, random) : tributeUnder(planFor(recipe, view), view),
  };
}

/** What the searcher had to give in one game, and the offers that the victim made with its own cubes. */
interface Deal {
  readonly view: View;
  readonly instalments: readonly Instalment[];
  readonly fields: readonly Field[];
}

/** The best recipe for each way of placing. */
export function searchAgainst(victim: Player, seed: string): Finding[] {
  return PLACINGS.map((placing) => {
    const deals = range(DEALS).map((index) => recordDeal(victim, placing, `${seed}/${index}`));
    return { placing, ...bestRecipe(deals, seeded(seed, placing.level)) };
  });
}

function recordDeal(victim: Player, placing: Player, seed: string): Deal {
  const searcher: Player['play'] = (view, budget, random) =>
    view.step === 'place' ? placing.play(view, budget, random) : borderlords.randomMove(view, random);
  const options = optionsSchema.parse({});
  const states = playOut(borderlords, { options, bots: [searcher, victim.play] as Bot[], seed }).states as State[];
  const dues = range(options.rounds).flatMap(
    (round) => states.find(({ gatherings }) => gatherings.length > round) ?? [],
  );
  const [own = [], theirs = []] = [0, 1].map((seat) => dues.map((state) => borderlords.view(state, seat)));
  const random = seeded(seed, 'draws');
  return {
    view: at(own, 0),
    instalments: own.map(instalmentOf),
    fields: range(DRAWS).map(() => [paidAfresh(victim, theirs, random)]),
  };
}

/** The offer that a player makes if it pays every round's tribute again. */
function paidAfresh({ play }: Player, views: readonly View[], random: Random): Offer {
  const boxes = views.reduce((soFar, view) => {
    const move = play(withBoxes(view, soFar), USUAL_BUDGET, random);
    return move?.type === 'tribute' ? withGifts(soFar, move.gifts) : soFar;
  }, EMPTY_BOXES);
  return ownPurse(withBoxes(at(views, views.length - 1), boxes)).given;
}

function withBoxes(view: View, boxes = EMPTY_BOXES): View {
  return { ...view, mine: { placement: null, hand: ownSide(view).hand, boxes } };
}

/** Each generation keeps its best recipes, and fills up with variations on them and with new ones. */
function bestRecipe(deals: readonly Deal[], random: Random) {
  let best: { recipe: Recipe; wins: number }[] = [];
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const recipes = range(RECIPES).map((index) =>
      best.length === 0 || index % 3 === 0 ? anyRecipe(random) : variedRecipe(pick(best, random).recipe, random),
    );
    const byDeal = deals.map(({ view, instalments, fields }) => {
      const offers = recipes.map((recipe) => offerOver(planFor(recipe, view), instalments));
      return chances(view, offers, fields);
    });
    const tried = recipes.map((recipe, index) => ({
      recipe,
      wins: sum(byDeal.map((won) => at(won, index))) / deals.length,
    }));
    best = [...best, ...tried].sort((a, b) => b.wins - a.wins).slice(0, SURVIVORS);
  }
  return at(best, 0);
}

/** From an even spread to all on two tribes, with side bets of any size or none. */
function anyRecipe(random: Random): Recipe {
  const courted = 2 + random.int(TRIBES.length - 1);
  const [spread, sideBet] = [random.fraction(), random.fraction() ** 2];
  return {
    ranking: random.int(4) === 0 ? 'table' : 'favourites',
    weights: range(TRIBES.length).map((rank) =>
      rank < courted ? 1 + spread * random.fraction() : sideBet * random.fraction(),
    ),
    liking: random.int(2) === 0 ? 0 : random.fraction() ** 2 / 4,
  };
}

function variedRecipe(recipe: Recipe, random: Random): Recipe {
  const weights = random.int(4) === 0 ? swapped(recipe.weights, random) : varied(recipe.weights, REACH, random);
  return { ...recipe, weights, liking: recipe.liking * (0.5 + random.fraction()) };
}
