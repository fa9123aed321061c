/**
 * An experiment's games. Each variant plays every deal up to three ways: with its bots mixed at the table, for the
 * measures; one bot against a table of another, for the strategy table; and one against `random` players, for skill.
 */

import { at, range, seeded, shuffled, type Text } from '#base';
import { type Game, sidesOf } from '#engine';
import { type Row, Tally, Totals } from '../stats/index.ts';
import { type Block, eachBlock, type Run, type Shard } from './blocks.ts';
import { measurer, winsOf } from './common-measures.ts';
import { type AnyEntrant, awaitDeal, type BotModules, type Deal, loadEntrants } from './entrants.ts';
import { type Experiment, type Variant, variantsOf } from './experiment.ts';
import { message } from './messages/index.ts';

export const SKILL = 'skill';
export const STRATEGIES = 'strategies';

export function duelLabel(one: string, rest: string): Text {
  return message('strategies.duel', { one, rest });
}

interface ExperimentBlock extends Block {
  readonly game: string;
  readonly variants: readonly Variant[];
  readonly seed: string;
  readonly modules?: BotModules;
}

export async function runExperiment(
  game: Game,
  experiment: Experiment,
  run: Run,
  { modules, shard }: { modules?: BotModules; shard?: Shard } = {},
): Promise<Totals> {
  const plan = { game: game.id, variants: variantsOf(game, experiment), seed: experiment.seed, modules };
  const totals = new Totals();
  const play = async (block: Block) => totals.addBlock(await run.pool.run(EXPERIMENT_BLOCK, { ...plan, ...block }));
  await eachBlock(experiment.games, run, play, shard);
  return totals;
}

export const EXPERIMENT_BLOCK = { name: 'experiment', work: playBlock };

async function playBlock(game: Game, block: ExperimentBlock): Promise<Row<number[]>[]> {
  const setUps = await Promise.all(block.variants.map((variant) => setUp(game, variant, block.modules)));
  const baselinesLast = [...setUps].reverse();
  for (let index = block.first; index < block.end; index++) {
    for (const { play } of setUps) await play({ seed: block.seed, index });
    for (const { tally, baseline } of baselinesLast)
      tally.endGame(baseline === null ? undefined : at(setUps, baseline).tally);
  }
  return setUps.flatMap(({ tally }, variant) => tally.rows(variant));
}

async function setUp(game: Game, { players, options, bots, baseline }: Variant, modules?: BotModules) {
  const entrants = await loadEntrants(game, bots, modules);
  const random = at(await loadEntrants(game, ['random']), 0);
  const sides = sidesOf(game, game.start(players, options));
  const tally = new Tally();
  const [measure, noteSkill, noteDuel] = [measurer(game, tally), tally.noter(SKILL), tally.noter(STRATEGIES)];
  const crowd = range(Math.ceil(players / entrants.length)).flatMap(() => entrants);
  const skilled = entrants.filter(({ name }) => name !== random.name);
  const duels = entrants.flatMap((one) => entrants.filter((rest) => rest !== one).map((rest) => ({ one, rest })));

  /** The lone bot's share of the win. It moves on to the next side after each of the `cases` has had its turn. */
  async function loneWin(one: AnyEntrant, rest: AnyEntrant, deal: Deal, cases: number): Promise<number> {
    const lone = at(sides, Math.floor(deal.index / cases) % sides.length);
    const seated = range(players).map((seat) => (lone.includes(seat) ? one : rest));
    return at(winsOf(game, (await awaitDeal(game, options, seated, deal)).state), at(lone, 0));
  }

  async function play(deal: Deal): Promise<void> {
    const seated = shuffled(crowd, seeded(deal.seed, deal.index, 'seating')).slice(0, players);
    const names = seated.map(({ name }) => name);
    measure(await awaitDeal(game, options, seated, deal), names);
    if (sides.length === 1) return;

    const bot = skilled[deal.index % skilled.length];
    if (bot) noteSkill(bot.name, await loneWin(bot, random, deal, skilled.length));

    const duel = duels[deal.index % duels.length];
    if (!duel) return;
    const win = await loneWin(duel.one, duel.rest, deal, duels.length);
    noteDuel(duelLabel(duel.one.name, duel.rest.name), win);
    if (sides.length === 2) noteDuel(duelLabel(duel.rest.name, duel.one.name), 1 - win);
  }

  return { tally, baseline, play };
}
