import type { Command } from 'commander';
import {
  type Assignment,
  type OptionValues,
  readAssignments,
  readGame,
  readValue,
  withOptions,
  withPackOptions,
} from '#engine';
import { percent, type Simulation, simulate, unplayedOptions } from '#lab';
import { counted, JSON_FLAG, type OutputFlags, report, wholeNumber } from '#terminal';
import { recordWriter } from './folders.ts';
import { longRun, type ThreadFlags, threadsFlag } from './long-run.ts';
import { findLevels, findModules, optionFlag, readBots, SEED_FLAG } from './match-flags.ts';
import { checkAgainstPack, PACK_FLAG, readPackFile } from './pack-flag.ts';
import type { Product } from './product.ts';

interface Flags extends OutputFlags, ThreadFlags {
  readonly bots: string[];
  readonly games: number;
  readonly seed: string;
  readonly option?: Assignment[];
  readonly pack?: string;
  readonly records?: string;
}

export function addSimulateCommand(program: Command, product: Product): void {
  program
    .command('simulate')
    .description('play many games between bots, and print their win rates')
    .argument('<game>', product.games.map(({ id }) => id).join(', '))
    .requiredOption('--bots <a,b,…>', 'one for each seat: a level, or the path of a bot module', readBots)
    .option('--games <n>', 'how many games', wholeNumber(1), 100)
    .option(...SEED_FLAG)
    .addOption(optionFlag())
    .option(...PACK_FLAG)
    .option('--records <dir>', "write each game's record to this folder")
    .addOption(threadsFlag())
    .option(...JSON_FLAG)
    .action(async (id: string, flags: Flags) => {
      const game = readGame(product.games, id);
      const { games, seed, records } = flags;
      const [bots, options] = [findLevels(game, flags.bots), readAssignments(game, flags.option, readValue)];
      const pack = flags.pack === undefined ? undefined : await readPackFile(game, flags.pack);
      if (pack) checkAgainstPack(game, pack, options, (key) => `--option ${key}`);
      const all = withOptions(game, withPackOptions(game, options, pack) as OptionValues);
      const plan = { bots, games, seed, options: all, pack, modules: await findModules(bots) };
      const notes = unplayedOptions(game, { players: [bots.length], options, vary: {} });
      const writer = records === undefined ? undefined : await recordWriter(records, game.id, games);
      const simulation = await longRun(product.worker, flags, (run) => simulate(game, plan, run, writer?.keep));
      if (writer) notes.push(`Wrote ${[...new Set([0, games - 1])].map(writer.pathOf).join(' to ')}.`);
      report(flags, simulation, () => [...inWords(simulation), ...notes].join('\n'));
    });
}

function inWords({ games, seed, bots }: Simulation): string[] {
  const width = Math.max(...bots.map(({ name }) => name.length));
  const rows = bots.map(
    ({ name, winRate, low, high }) =>
      `${name.padEnd(width)}  ${percent(winRate).padStart(6)}  (${percent(low)} to ${percent(high)})`,
  );
  return [`Wins in ${counted(games, 'game')} from seed ${seed}, with 95% intervals:`, ...rows];
}
