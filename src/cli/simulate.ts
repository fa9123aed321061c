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
import { gamesInRoundRobin, roundRobin, simulate, unplayedOptions } from '#lab';
import { JSON_FLAG, type OutputFlags, report, wholeNumber } from '#terminal';
import { recordWriter } from './folders.ts';
import { longRun, type ThreadFlags, threadsFlag } from './long-run.ts';
import { findLevels, findModules, optionFlag, readBots, SEED_FLAG } from './match-flags.ts';
import { checkAgainstPack, PACK_FLAG, readPackFile } from './pack-flag.ts';
import type { Product } from './product.ts';
import { type BotTimeFlags, botTimeFlag } from './programs/index.ts';
import { matchInWords, roundRobinInWords } from './simulation-words.ts';

interface Flags extends OutputFlags, ThreadFlags, BotTimeFlags {
  readonly bots: string[];
  readonly roundRobin?: boolean;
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
    .requiredOption('--bots <a,b,…>', 'one for each seat: a level, the path of a module, or exec:COMMAND', readBots)
    .option('--round-robin', 'play --games duels between each pair of the bots, and rate them')
    .option('--games <n>', 'how many games', wholeNumber(1), 100)
    .option(...SEED_FLAG)
    .addOption(optionFlag())
    .option(...PACK_FLAG)
    .option('--records <dir>', "write each game's record to this folder")
    .addOption(botTimeFlag())
    .addOption(threadsFlag())
    .option(...JSON_FLAG)
    .action(async (id: string, flags: Flags) => {
      const game = readGame(product.games, id);
      const { games, seed, records } = flags;
      const [bots, options] = [findLevels(game, flags.bots), readAssignments(game, flags.option, readValue)];
      const pack = flags.pack === undefined ? undefined : await readPackFile(game, flags.pack);
      if (pack) checkAgainstPack(game, pack, options, (key) => `--option ${key}`);
      const all = withOptions(game, withPackOptions(game, options, pack) as OptionValues);
      const plan = { bots, games, seed, options: all, pack, modules: await findModules(bots, flags) };
      const total = flags.roundRobin ? gamesInRoundRobin(plan) : games;
      const writer = records === undefined ? undefined : await recordWriter(records, game.id, total);
      const play = <Outcome>(how: (...words: Parameters<typeof simulate>) => Promise<Outcome>) =>
        longRun(product.worker, { ...flags, modules: plan.modules }, (run) => how(game, plan, run, writer?.keep));
      const notesFor = (players: number) => [
        ...unplayedOptions(game, { players: [players], options, vary: {} }),
        ...(writer ? [`Wrote ${[...new Set([0, total - 1])].map(writer.pathOf).join(' to ')}.`] : []),
      ];
      if (flags.roundRobin) {
        report(flags, await play(roundRobin), (table) =>
          [...roundRobinInWords(table), ...notesFor(table.players)].join('\n'),
        );
      } else {
        report(flags, await play(simulate), (match) => [...matchInWords(match), ...notesFor(bots.length)].join('\n'));
      }
    });
}
