import type { Command } from 'commander';
import { findGame } from '../engine/game.ts';
import { formatRecord, type GameRecord } from '../engine/record.ts';
import { percent } from '../lab/format.ts';
import { type OptionValues, withOptions } from '../lab/option-text.ts';
import { type Simulation, simulate } from '../lab/simulation.ts';
import { wholeNumber } from '../terminal/flags.ts';
import { JSON_FLAG, type OutputFlags, report } from '../terminal/output.ts';
import { counted } from '../ui/words.ts';
import { makeFolder, writeIn } from './folders.ts';
import { longRun, type ThreadFlags, threadsFlag } from './long-run.ts';
import { findModules, optionFlag, readBots, SEED_FLAG } from './match-flags.ts';
import type { Product } from './product.ts';

interface Flags extends OutputFlags, ThreadFlags {
  readonly bots: string[];
  readonly games: number;
  readonly seed: string;
  readonly option?: OptionValues;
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
    .option('--records <dir>', "write each game's record to this folder")
    .addOption(threadsFlag())
    .option(...JSON_FLAG)
    .action(async (id: string, flags: Flags) => {
      const game = findGame(product.games, id);
      const { bots, games, seed, option = {}, records } = flags;
      const match = { bots, games, seed, options: withOptions(game, option), modules: await findModules(game, bots) };
      const keep = records === undefined ? undefined : await recordWriter(records, games);
      report(flags, await longRun(product.worker, flags, (run) => simulate(game, match, run, keep)), inWords);
    });
}

async function recordWriter(folder: string, games: number) {
  await makeFolder(folder);
  return async (record: GameRecord, index: number) => {
    const number = String(index + 1).padStart(String(games).length, '0');
    await writeIn(folder, `${record.game}-${number}.json`, formatRecord(record));
  };
}

function inWords({ games, seed, bots }: Simulation): string {
  const width = Math.max(...bots.map(({ name }) => name.length));
  const rows = bots.map(
    ({ name, winRate, low, high }) =>
      `${name.padEnd(width)}  ${percent(winRate).padStart(6)}  (${percent(low)} to ${percent(high)})`,
  );
  return [`Wins in ${counted(games, 'game')} from seed ${seed}, with 95% intervals:`, ...rows].join('\n');
}
