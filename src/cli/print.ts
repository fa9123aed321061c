import { type Command, InvalidArgumentError, Option } from 'commander';
import { allOf, findNamed, findWord, inWords, LANGUAGES, type Language, Refusal, tabulate } from '#base';
import { findGame, type Game, type OptionInfo, type OptionValues, optionsIn, readGame, withPackOptions } from '#engine';
import { type Kit, PAPERS, type Paper, readKitOptions } from '#print';
import { counted, JSON_FLAG, type OutputFlags, printable, report, save } from '#terminal';
import { readFonts } from './font-files.ts';
import { message } from './messages/index.ts';
import { checkAgainstPack, PACK_FLAG, readPackFile } from './pack-flag.ts';
import type { Product } from './product.ts';

interface Flags extends OutputFlags {
  readonly out: string;
  readonly paper: Paper;
  readonly lang: Language;
  readonly large?: boolean;
  readonly pack?: string;
}

export function addPrintCommand(program: Command, { games, kits = [] }: Product): void {
  if (kits.length === 0) return;
  const command = program
    .command('print')
    .description('make a PDF kit for playing a game on paper')
    .argument('<game>', kits.map(({ id }) => id).join(', '))
    .requiredOption('--out <file>', 'the PDF to write, or - for standard output')
    .option('--paper <size>', PAPERS.join(' or '), readPaper, 'a4')
    .option('--lang <language>', LANGUAGES.join(', '), readLanguage, 'en')
    .option('--large', 'large print, with larger pieces')
    .option(...PACK_FLAG)
    .option(...JSON_FLAG)
    .addHelpText('after', () => kits.map(helpFor).join('\n'));
  // Kits may share a flag's name, so each is declared once, and read when the game is known.
  const kitOptions = new Map(kits.flatMap((kit) => optionsIn(kit.options)).map((option) => [option.key, option]));
  for (const option of kitOptions.values()) command.addOption(new Option(usageOf(option)).preset('yes').hideHelp());

  command.action(async (typed: string, flags: Flags & Record<string, string>) => {
    const kit = findNamed(kits, typed, ({ id, title }) => [id, inWords(title)]);
    if (!kit) throw new Refusal('no-kit', message('print.noKit', { game: readGame(games, typed).title }));
    for (const key of kitOptions.keys()) if (key in flags) checkHas(kit, flagOf({ key }));
    const { out, paper, lang, large = false } = flags;
    const given = readKitOptions(kit, flags, flagOf) as OptionValues;
    checkDestination(flags);
    const { options, pack } =
      flags.pack === undefined
        ? { options: given, pack: undefined }
        : await withPack(findGame(games, kit.id), flags.pack, given, flags);

    const { printKit } = await import('../print/pdf.ts');
    const { bytes, pages, notice } = await printKit(
      kit,
      options,
      { paper, large, language: lang },
      await readFonts(),
      pack,
    );
    if (notice) process.stderr.write(`${printable(inWords(notice))}\n`);
    if (out === '-') return void process.stdout.write(bytes);
    await save(out, bytes);
    report(
      flags,
      { game: kit.id, file: out, paper, large, lang, options, pages },
      () => `Wrote ${counted(pages, 'page')} to ${out}.`,
    );
  });
}

/** A default gives way to the pack, and a flag that was typed must agree with it. */
async function withPack(game: Game, path: string, given: OptionValues, flags: Flags) {
  const pack = await readPackFile(game, path);
  const typed = tabulate(
    Object.keys(given).filter((key) => key in flags),
    (key) => given[key],
  );
  checkAgainstPack(game, pack, typed, (key) => flagOf({ key }));
  return { pack, options: withPackOptions(game, given, pack) };
}

export function flagOf({ key }: Pick<OptionInfo, 'key'>): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** A switch may stand alone. */
function usageOf(option: OptionInfo): string {
  return `${flagOf(option)} ${typeof option.usual === 'boolean' ? '[yes|no]' : '<value>'}`;
}

function readPaper(text: string): Paper {
  const paper = findWord(PAPERS, text);
  if (paper) return paper;
  throw new InvalidArgumentError(`Give ${PAPERS.join(' or ')}.`);
}

function readLanguage(text: string): Language {
  const language = findWord(LANGUAGES, text);
  if (language) return language;
  throw new InvalidArgumentError(`Give one of ${LANGUAGES.join(', ')}.`);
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
    return `  ${usageOf(option).padEnd(18)} ${description}${usual === null ? '' : ` (default: ${usual})`}`;
  });
  return [`\n${kit.id}: ${inWords(kit.contents)}`, ...lines].join('\n');
}
