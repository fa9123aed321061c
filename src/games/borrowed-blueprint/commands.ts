import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ZodType } from 'zod';
import { parseTyped, Refusal } from '#base';
import { JSON_FLAG, type OutputFlags, readInput, report, textArgument } from '#terminal';
import { type Built, buildLine, eachLine, followed, refereeCall, refereeLine, settingOfLine } from './batch.ts';
import type { Size } from './cards/grid.ts';
import { REASONS } from './language/offences.ts';
import type { Call } from './language/referee/referee.ts';
import { LANGS } from './language/tongues.ts';
import { message } from './messages/index.ts';

interface Flags extends OutputFlags {
  readonly batch?: string;
  readonly lang?: string;
}

const TEXT_ARGUMENT = ['[text]', 'a message, or - for standard input'] as const;

const langOption = () => new Option('--lang <code>', 'the language of the clues (default: en)').choices(LANGS);

/** The commands of Borrowed Blueprint. */
export function addClueCommands(program: Command): void {
  program
    .command('referee')
    .description('say whether a Borrowed Blueprint clue is legal, and which pieces it costs')
    .argument(...TEXT_ARGUMENT)
    .option(
      '--batch <file>',
      'JSON lines of {text, last?, strict?, columns?, rows?, names?, lang?}, or - for standard input',
    )
    .option('--last <piece>', 'the piece named earlier in the round')
    .option('--strict', 'ordinals such as "second row" are slips too')
    .addOption(langOption())
    .option(...JSON_FLAG)
    .action(async (text: string | undefined, flags: Flags & { last?: string; strict?: boolean }) => {
      for (const line of await linesOf(text, flags, { last: flags.last, strict: flags.strict }, refereeLine)) {
        const call = refereeCall(line);
        report(flags, { verdict: call.verdict, pieces: call.pieces }, () => callInWords(call));
      }
    });

  program
    .command('build')
    .description('follow a Borrowed Blueprint clue as the builder bot does')
    .argument(...TEXT_ARGUMENT)
    .option('--batch <file>', 'JSON lines of {board, text, columns?, rows?, names?, lang?}, or - for standard input')
    .option('--board <pieces>', 'the pieces already placed, such as "A:A1 B:C2"', readBoard)
    .addOption(langOption())
    .option(...JSON_FLAG)
    .action(async (text: string | undefined, flags: Flags & { board?: object }) => {
      for (const line of await linesOf(text, flags, { board: flags.board }, buildLine)) {
        const { saidBack, ...answer } = followed(line);
        report(flags, answer, () => boardInWords(answer, saidBack, settingOfLine(line).size));
      }
    });
}

/** Every line is checked before any is answered. What the flags say holds for each line that doesn't say otherwise. */
async function linesOf<Line>(
  text: string | undefined,
  { batch, lang }: Flags,
  usual: object,
  schema: ZodType<Line>,
): Promise<Line[]> {
  const withUsual = (line: unknown) =>
    parseTyped(schema, typeof line === 'object' && line ? { lang, ...usual, ...line } : line);
  if (batch !== undefined && text === undefined) return readInput(batch, (lines) => eachLine(lines, withUsual));
  if (batch === undefined && text !== undefined) return [withUsual({ text: await textArgument(text) })];
  throw new Refusal('malformed', message('batch.orMessage'));
}

function readBoard(text: string): object {
  const entries = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => entry.toUpperCase().split(/[:=]/));
  if (entries.every((entry) => entry.length === 2)) return Object.fromEntries(entries);
  throw new InvalidArgumentError('Give each piece and its cell, such as "A:A1 B:C2".');
}

function callInWords({ verdict, pieces, offence }: Call): string {
  if (!offence) return verdict === 'grey' ? 'Grey: legal, but a slip under the strict referee.' : 'Legal.';
  const cost = pieces.length > 0 ? new Intl.ListFormat('en').format(pieces) : 'a piece of the director’s choice';
  return `A slip on ${cost}. ${REASONS[offence]}`;
}

function boardInWords({ board, question }: Built, saidBack: string, size: Size): string {
  const squares = size.cells.map((cell, index) => {
    const pieces = size.pieces.filter((piece) => board[piece] === cell).join('');
    return `${pieces || '.'}${(index + 1) % size.columns === 0 ? '\n' : ' '}`;
  });
  return `${squares.join('')}${[saidBack, question].filter(Boolean).join(' ')}`;
}
