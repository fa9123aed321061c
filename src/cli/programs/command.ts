/** How `exec:COMMAND` is written. No shell sees it: quotes keep a word whole, and nothing else has a meaning. */
import { extname } from 'node:path';
import { Option } from 'commander';
import { Refusal } from '#base';
import type { BotModules, Program } from '#lab';
import { wholeNumber } from '#terminal';
import { message } from './messages/index.ts';

const USUAL_SECONDS = 10;
const MOST_SECONDS = 86_400;

const PREFIX = /^exec:/i;
/** Other backslashes stand for themselves, as they do in a path on Windows. */
const ESCAPED = String.raw`\\[ ,'"]`;
const QUOTED = String.raw`'[^']*'|"(?:\\"|[^"])*"`;
const COMMAS = ',，、،';
const BOT = new RegExp(`(?<=^|[${COMMAS}])(?:\\s*exec:(?:${ESCAPED}|${QUOTED}|[^${COMMAS}])*|[^${COMMAS}]*)`, 'gi');
const PIECE = new RegExp(`${ESCAPED}|${QUOTED}|\\S`, 'g');
const WORD = new RegExp(`(?:${PIECE.source})+`, 'g');

export interface BotTimeFlags {
  readonly botSeconds: number;
}

export function botTimeFlag(): Option {
  return new Option('--bot-seconds <n>', 'how long an exec: bot may take over each move')
    .argParser(wholeNumber(1, MOST_SECONDS))
    .default(USUAL_SECONDS);
}

export function isProgram(name: string): boolean {
  return PREFIX.test(name);
}

export function hasPrograms(modules: BotModules = {}): boolean {
  return Object.values(modules).some((bot) => typeof bot !== 'string');
}

/** At commas, but for those within a command's quotes. */
export function splitBots(text: string): string[] {
  return (text.match(BOT) ?? []).map((name) => name.trim());
}

export function programOf(name: string, { botSeconds }: BotTimeFlags): Program {
  const unquoted = (piece: string) => {
    if (piece === '"' || piece === "'") throw new Refusal('malformed', message('command.openQuote', { name }));
    if (piece.startsWith('"')) return piece.slice(1, -1).replaceAll('\\"', '"');
    if (piece.startsWith("'")) return piece.slice(1, -1);
    return piece.slice(-1);
  };
  const words = (name.replace(PREFIX, '').match(WORD) ?? []).map((word) => word.replace(PIECE, unquoted));
  if (!words[0]) throw new Refusal('malformed', message('command.empty'));
  return { runner: moduleBeside('child').href, words, seconds: botSeconds };
}

/** In the source, or in the build. */
export function moduleBeside(name: 'child' | 'leader'): URL {
  return new URL(`./${name}${extname(import.meta.url)}`, import.meta.url);
}
