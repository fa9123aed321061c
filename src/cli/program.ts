import { Command } from 'commander';
import { Refusal } from '#base';
import { printable } from '#terminal';
import { addHostingCommands } from './hosting.ts';
import { addLabCommands } from './lab.ts';
import { addPrintCommand } from './print.ts';
import type { Product } from './product.ts';
import { addPuzzlesCommand } from './puzzles.ts';
import { addRecordCommands } from './records.ts';
import { addReviewCommand } from './review.ts';
import { addSchemaCommand } from './schema.ts';
import { addSimulateCommand } from './simulate.ts';

/** In the order of `--help`. Each loads anything heavy only when it runs, so that the others start fast. */
const COMMANDS: readonly ((program: Command, product: Product) => void)[] = [
  addHostingCommands,
  addRecordCommands,
  addReviewCommand,
  addSimulateCommand,
  addLabCommands,
  addSchemaCommand,
  addPrintCommand,
  addPuzzlesCommand,
];

const OWN_FLAGS = ['-h', '--help', '-V', '--version'];

/** Runs the command that the process was started with. Bad input exits 1 with one plain message. */
export async function runCli(product: Product): Promise<void> {
  const program = new Command(product.name)
    .description('An online table for games played behind screens.')
    .version(product.version);
  for (const add of [...COMMANDS, ...(product.commands ?? [])]) add(program, product);

  // A reader such as `head` may stop early, which is no fault of ours.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  try {
    await program.parseAsync(withCommand(process.argv.slice(2)), { from: 'user' });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.stderr.write(`error: ${printable(error.message)}\n`);
    process.exitCode = 1;
  }
}

/** With no command, serve. Commander's own default command would swallow a misspelt one, and its suggestion with it. */
function withCommand(words: readonly string[]): readonly string[] {
  const [first] = words;
  const isServing = first === undefined || (/^--?\w/.test(first) && !OWN_FLAGS.includes(first));
  return isServing ? ['serve', ...words] : words;
}
