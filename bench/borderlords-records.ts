/** Models of a bot that have never seen its code: one fitted to its finished games, and one that a regular might hold. */

import { at, range, sum } from '../src/base/lists.ts';
import type { Random } from '../src/base/random.ts';
import { playGame } from '../src/engine/play-game.ts';
import { add, cubeValues, type Piles, pilesOf } from '../src/games/borderlords/bots/model/piles.ts';
import { appealOf } from '../src/games/borderlords/bots/model/placements.ts';
import { type Purse, publicPurse } from '../src/games/borderlords/bots/model/purse.ts';
import { oddsOf, preferring } from '../src/games/borderlords/bots/placing/mixes.ts';
import { rivalsIn, rivalWith } from '../src/games/borderlords/bots/tribute/reply.ts';
import { borderlords } from '../src/games/borderlords/game.ts';
import { type Options, tribesIn } from '../src/games/borderlords/rules/options.ts';
import { total } from '../src/games/borderlords/rules/pieces.ts';
import type { State } from '../src/games/borderlords/rules/rules.ts';
import type { View } from '../src/games/borderlords/rules/view.ts';
import type { Model, Player } from './borderlords-players.ts';

/** Every state of each game that a bot plays against copies of itself. */
export function recordsOf({ play }: Player, players: number, options: Partial<Options>, games: number): State[][] {
  const bots = range(players).map(() => play);
  return range(games).map(
    (index) => playGame(borderlords, { bots, options, seed: `records/${index}` }).states as State[],
  );
}

export function fittedTo(records: readonly State[][]): Model {
  return { placing: fittedPlacing(records), tribute: fittedTribute(records) };
}

/** The audience's view of each round as its supply was in, or as its gathering was over. */
function viewsAt(step: View['step'], states: readonly State[]): View[] {
  const views = states.map((state) => borderlords.view(state, 'audience'));
  return views.filter((view, index) => view.step === step && views[index - 1]?.step !== step);
}

const PASSES = 12;
const LEARNING_RATE = 0.15;

/** A conditional logit, by gradient descent: a liking for each number of meeples on a pile, for each of the pile's traits. */
function fittedPlacing(records: readonly State[][]): Model['placing'] {
  const likings = new Map<string, number[]>();
  function rowsFor(view: View): number[][][] {
    const [appeal, values] = [appealOf(view), cubeValues(view)];
    return pilesOf(view.mat).map((cubes, resource) => {
      const rank = appeal.filter((other) => other > at(appeal, resource)).length;
      const share = Math.round((30 * at(appeal, resource)) / sum(appeal));
      const fans = view.favours.filter((favour) => favour === Object.keys(view.mat)[resource]).length;
      return [`${cubes} at ${values[resource]}`, `rank ${rank}`, `share ${share}`, `fans ${fans}`].map((trait) => {
        const row = likings.get(trait) ?? range(view.options.meeples + 1).map(() => 0);
        likings.set(trait, row);
        return row;
      });
    });
  }
  function oddsFrom(view: View, rows: number[][][]) {
    const summed = rows.map((traits) => at(traits, 0).map((_, count) => sum(traits.map((row) => at(row, count)))));
    return oddsOf(view, preferring(view, summed));
  }
  const rounds = records.flatMap((states) =>
    viewsAt('place', states).map((view) => {
      const seen: Piles[] = at(at(states, states.length - 1).gatherings, view.round).placements.map(pilesOf);
      return { view, rows: rowsFor(view), seen };
    }),
  );
  for (let pass = 1; pass <= PASSES; pass++) {
    for (const { view, rows, seen } of rounds) {
      oddsFrom(view, rows).forEach((odds, resource) => {
        odds.forEach((chance, count) => {
          const surprise = seen.filter((placed) => placed[resource] === count).length / seen.length - chance;
          for (const row of at(rows, resource)) add(row, count, (LEARNING_RATE * surprise) / Math.sqrt(pass));
        });
      });
    }
  }
  return (view) => rivalsIn(view).map(() => oddsFrom(view, rowsFor(view)));
}

/** The share of a player's cubes that each tribe can expect of its favourite. */
function likedShares({ gathered, favoured }: Purse): number[] {
  return favoured.map(
    (resource) => at(gathered, resource) / favoured.filter((other) => other === resource).length / sum(gathered),
  );
}

/** The tribes from a seat's best to its worst, and how it and its best rival stand with each. Equals keep their order. */
function standing(view: View, seat: number) {
  const shares = range(view.players).map((each) => likedShares(publicPurse(view, each)));
  const [own, rivals] = [at(shares, seat), shares.toSpliced(seat, 1)];
  const order = range(own.length).sort((a, b) => at(own, b) - at(own, a));
  return {
    order,
    traits: order.flatMap((tribe) => [at(own, tribe), Math.max(...rivals.map((each) => at(each, tribe))) / 2]),
  };
}

const NEIGHBOURS = 100;
const GUESSES = 600;
/** In cubes. Without it, a reply would aim just above the very boxes that were seen. */
const JITTER = 1;

/** Nearest neighbours: a rival is expected to end as the bot did in the games that stood most alike in this round. */
function fittedTribute(records: readonly State[][]): Model['tribute'] {
  const cases = records.flatMap((states) =>
    viewsAt('tribute', states).flatMap((view) =>
      at(states, states.length - 1).boxes.map((boxes, seat) => {
        const { order, traits } = standing(view, seat);
        return {
          round: view.round,
          traits,
          cubes: order.map((tribe) => total(boxes[at(tribesIn(view.options), tribe)])),
        };
      }),
    ),
  );
  return (view, random) =>
    rivalsIn(view).map((seat) => {
      const { order, traits } = standing(view, seat);
      const nearest = cases
        .filter(({ round }) => round === view.round)
        .map((each) => ({ ...each, gap: sum(each.traits.map((trait, index) => (trait - at(traits, index)) ** 2)) }))
        .sort((a, b) => a.gap - b.gap)
        .slice(0, NEIGHBOURS);
      const plans = range(GUESSES).map(() => {
        const { cubes } = at(nearest, random.int(nearest.length));
        const jittered = cubes.map((count) => count && count + JITTER * (2 * random.fraction() - 1));
        return order.map((_, tribe) => at(jittered, order.indexOf(tribe)));
      });
      return rivalWith(publicPurse(view, seat), plans);
    });
}

/** The most that a regular expects on a tribe that is not rushed, in cubes. */
const SCRAPS = 4;
/** How far whim can outweigh holding what a tribe favours. */
const WHIM = 0.15;

/** Expects three tribes to be rushed in a duel and two in a crowd, and the others to be left to be bought for scraps. */
export function expectingRushes({ placing }: Model): Model {
  function rush(view: View, purse: Purse, random: Random): number[] {
    const rushed = view.players === 2 ? 3 : 2;
    const keenness = likedShares(purse).map((share) => share + WHIM * random.fraction());
    const least = at(
      keenness.toSorted((a, b) => b - a),
      rushed - 1,
    );
    const each = sum(purse.cubes) / rushed;
    return keenness.map((keen) => (keen >= least ? each * (0.7 + 0.6 * random.fraction()) : random.int(SCRAPS + 1)));
  }
  return {
    placing,
    tribute: (view, random) =>
      rivalsIn(view).map((seat) => {
        const purse = publicPurse(view, seat);
        return rivalWith(
          purse,
          range(GUESSES).map(() => rush(view, purse, random)),
        );
      }),
  };
}
