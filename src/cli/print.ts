import { type Command, InvalidArgumentError, Option } from 'commander';
import { allOf, findNamed, findWord, inWords, Refusal } from '#base';
import { type OptionInfo, optionsIn, readGame } from '#engine';
import { type Kit, PAPERS, type Paper, readKitOptions } from '#print';
import { counted, JSON_FLAG, type OutputFlags, report, save } from '#terminal';
import { readFonts } from './font-files.ts';
import { message } from './messages/index.ts';
import type { Product } from './product.ts';

interface Flags extends OutputFlags {
  readonly out: string;
  readonly paper: Paper;
  readonly large?: boolean;
}

export function addPrintCommand(program: Command, { games, kits = [] }: Product): void {
  if (kits.length === 0) return;
  const command = program
    .command('print')
    .description('make a PDF kit for playing a game on paper')
    .argument('<game>', kits.map(({ id }) => id).join(', '))
    .requiredOption('--out <file>', 'the PDF to write, or - for standard output')
    .option('--paper <size>', PAPERS.join(' or '), readPaper, 'a4')
    .option('--large', 'large print, with larger pieces')
    .option(...JSON_FLAG)
    .addHelpText('after', () => kits.map(helpFor).join('\n'));
  // Kits may share a flag's name, so each is declared once, and read when the game is known.
  const kitFlags = new Map(kits.flatMap((kit) => optionsIn(kit.options)).map((option) => [option.key, flagOf(option)]));
  for (const flag of kitFlags.values()) command.addOption(new Option(`${flag} <value>`).hideHelp());

  command.action(async (typed: string, flags: Flags & Record<string, string>) => {
    const kit = findNamed(kits, typed, ({ id, title }) => [id, inWords(title)]);
    if (!kit) throw new Refusal('no-kit', message('print.noKit', { game: readGame(games, typed).title }));
    for (const [name, flag] of kitFlags) if (name in flags) checkHas(kit, flag);
    const { out, paper, large = false } = flags;
    const options = readKitOptions(kit, flags, flagOf);
    checkDestination(flags);

    const { printKit } = await import('../print/pdf.ts');
    const { bytes, pages } = await printKit(kit, options, { paper, large }, await readFonts());
    if (out === '-') return void process.stdout.write(bytes);
    await save(out, bytes);
    report(
      flags,
      { game: kit.id, file: out, paper, large, options, pages },
      () => `Wrote ${counted(pages, 'page')} to ${out}.`,
    );
  });
}

function flagOf({ key }: OptionInfo): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function readPaper(text: string): Paper {
  const paper = findWord(PAPERS, text);
  if (paper) return paper;
  throw new InvalidArgumentError(`Give ${PAPERS.join(' or ')}.`);
}

function checkHas(kit: Kit, flag: string): void {
  const own = optionsIn(kit.options).map(flagOf);
  if (own.includes(flag)) return;
  throw new Refusal(
    'unknown-flag',
    message('print.unknownFlag', { kit: kit.title, flag, count: own.length, own: allOf(own) }),
  );
}

function checkDestination({ out, json }: Flags): void {
  if (out === '') throw new Refusal('malformed', message('print.emptyOut'));
  if (out !== '-') return;
  if (json) throw new Refusal('malformed', message('print.twoOutputs'));
  if (process.stdout.isTTY) throw new Refusal('malformed', message('print.toTerminal'));
}

function helpFor(kit: Kit): string {
  const lines = optionsIn(kit.options).map((option) => {
    const { title, description = title, usual } = option;
    return `  ${`${flagOf(option)} <value>`.padEnd(18)} ${description}${usual === null ? '' : ` (default: ${usual})`}`;
  });
  return [`\n${kit.id}: ${inWords(kit.contents)}`, ...lines].join('\n');
}
