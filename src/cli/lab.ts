import { type Command, InvalidArgumentError, Option } from 'commander';
import { plain, readNumber } from '#base';
import {
  type Assignment,
  findGame,
  type Game,
  listedIn,
  readAssignments,
  readGame,
  readValue,
  readValues,
} from '#engine';
import {
  experimentFindings,
  formatShard,
  MOST_SHARDS,
  type Paper,
  readPaper,
  runExperiment,
  type Shard,
  ShardMerger,
  studyRecords,
  usualBot,
  usualPlayers,
  variantsOf,
  withPaper,
} from '#lab';
import { flagReader, readInput, report, wholeNumber } from '#terminal';
import { makeFolder, recordsIn, writeIn } from './folders.ts';
import { type ReportFlags, withReportFlags, writeReport } from './lab-report.ts';
import { longRun, type ThreadFlags, threadsFlag } from './long-run.ts';
import { addAssignment, findLevels, findModules, optionFlag, readBots, SEED_FLAG } from './match-flags.ts';
import type { Product } from './product.ts';
import { type BotTimeFlags, botTimeFlag } from './programs/index.ts';

interface Flags extends ReportFlags, ThreadFlags, BotTimeFlags {
  readonly players?: number[];
  readonly bots?: string[][];
  readonly option?: Assignment[];
  readonly vary?: Assignment[];
  readonly games: number;
  readonly seed: string;
  readonly shard?: Shard;
  readonly from?: string;
  readonly paper?: string;
}

/** `lab` and `merge`. */
export function addLabCommands(program: Command, product: Product): void {
  const from = new Option('--from <dir>', 'measure the records in this folder, and play no games');
  const paper = new Option('--paper <file>', "set the scores of games on paper beside the bots'; - for standard input");
  const lab = program
    .command('lab')
    .description('compare variants of a game over many games, and write a report')
    .argument('<game>', product.games.map(({ id }) => id).join(', '))
    .option('--players <counts>', 'player counts, like 2,4 or 2..4 (default: 4)', flagReader(readPlayers))
    .option('--bots <a,b,…>', 'the bots that play one another; repeat to compare fields (default: easy)', addField)
    .addOption(optionFlag())
    .option('--vary <key=values>', 'values to compare, like bonus=3,6 or bonus=0..12:3; repeatable', addAssignment)
    .option('--games <n>', 'deals for each variant', wholeNumber(1), 1000)
    .option(...SEED_FLAG)
    .option('--shard <i/n>', 'play share i of n, and write a file for "merge"', readShard)
    .addOption(from.conflicts(['players', 'bots', 'option', 'vary', 'games', 'seed', 'shard', 'paper']))
    .addOption(paper.conflicts('shard'))
    .addOption(botTimeFlag())
    .addOption(threadsFlag());
  withReportFlags(lab).action(async (id: string, flags: Flags) => {
    const game = readGame(product.games, id);
    if (flags.from === undefined) return playAndReport(product, game, flags);
    const command = [product.name, 'lab', game.id, '--from', flags.from];
    await writeReport(product, await studyRecords(game, await recordsIn(flags.from), command), flags);
  });

  const merge = program
    .command('merge')
    .description('write the report of a lab run that was split with --shard')
    .argument('<files...>', "every shard's file, or - for standard input");
  withReportFlags(merge).action(async (paths: string[], flags: ReportFlags) => {
    const merger = new ShardMerger(product.version);
    for (const path of paths) await readInput(path, (text) => merger.add(text));
    const { experiment, totals } = merger.finish();
    const game = findGame(product.games, experiment.game);
    await writeReport(product, experimentFindings(game, experiment, totals, product.name), flags);
  });
}

async function playAndReport(product: Product, game: Game, flags: Flags): Promise<void> {
  const { name, version, worker } = product;
  const paper = flags.paper === undefined ? undefined : await paperIn(game, flags.paper);
  const players = flags.players ?? playersFor(game, paper);
  const { bots = [[usualBot(game)]], games, seed, shard } = flags;
  const fields = bots.map((field) => findLevels(game, field));
  const options = readAssignments(game, flags.option, readValue);
  const vary = readAssignments(game, flags.vary, readValues);
  const asked = { game: game.id, players, fields, options, vary, games, seed };
  const experiment = paper ? withPaper(game, asked, paper) : asked;
  // Whatever can be refused is refused before the long wait.
  variantsOf(game, experiment);
  const modules = await findModules(fields.flat(), flags);
  await makeFolder(flags.out);

  const totals = await longRun(worker, { ...flags, modules }, (run) =>
    runExperiment(game, experiment, run, { modules, shard }),
  );
  if (!shard) return writeReport(product, experimentFindings(game, experiment, totals, name, paper), flags);
  const file = `shard-${shard.index}-of-${shard.count}.json`;
  const path = await writeIn(flags.out, file, formatShard(version, experiment, shard, totals));
  report(flags, { shard: path }, () => `Wrote ${path}. Give every shard's file to "${name} merge".`);
}

async function paperIn(game: Game, file: string) {
  return { ...(await readInput(file, (text) => readPaper(game, text))), file };
}

function playersFor(game: Game, paper?: Paper): number[] {
  const counts = paper?.groups.map(({ variant }) => variant.players) ?? [usualPlayers(game)];
  return [...new Set(counts)].sort((a, b) => a - b);
}

function addField(text: string, earlier: string[][] = []): string[][] {
  return [...earlier, readBots(text)];
}

function readPlayers(text: string): number[] {
  const counts = listedIn(text).map((count) => readNumber(count, 'whole') ?? Number.NaN);
  if (counts.length > 0 && counts.every(Number.isInteger)) return [...new Set(counts)];
  throw new InvalidArgumentError('Give whole numbers, like 2,4 or 2..4.');
}

function readShard(text: string): Shard {
  const written = plain(text).match(/^(\d+) ?\/ ?(\d+)$/);
  const [index, count] = [Number(written?.[1]), Number(written?.[2])];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError('Write it as i/n, with i from 1 to n, like 2/4.');
}
