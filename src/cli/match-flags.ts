/** The flags that `simulate` and `lab` share. */

import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InvalidArgumentError, Option } from 'commander';
import { Refusal } from '#base';
import { type Assignment, findBot, type Game } from '#engine';
import type { BotModules } from '#lab';
import { usingFile } from '#terminal';
import { message } from './messages/index.ts';
import { type BotTimeFlags, isProgram, programOf, splitBots } from './programs/index.ts';

export const SEED_FLAG = ['--seed <seed>', 'the same seed gives the same result', '0'] as const;

export function optionFlag(): Option {
  return new Option('--option <key=value>', "set one of the game's options; repeatable").argParser(addAssignment);
}

export function addAssignment(text: string, earlier: readonly Assignment[] = []): Assignment[] {
  const [, key, value] = text.match(/^([^=＝]+)[=＝](.+)$/s) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('Write it as key=value.');
  return [...earlier, [key, value]];
}

export function readBots(text: string): string[] {
  const bots = splitBots(text);
  if (bots.includes('')) throw new InvalidArgumentError('List levels, paths or programs, with a comma between them.');
  return bots;
}

const isPath = (name: string) => /[./\\]/.test(name) && !isProgram(name);

/** Each level as the game spells it. A name with a dot or a slash is the path of a module. */
export function findLevels(game: Game, bots: readonly string[]): string[] {
  return bots.map((name) => (isPath(name) || isProgram(name) ? name : findBot(game, name).level));
}

export async function findModules(bots: readonly string[], flags: BotTimeFlags): Promise<BotModules> {
  const paths = bots.filter(isPath);
  for (const path of paths) {
    if (!/^(\.[cm]?[jt]s)?$/.test(extname(path))) throw new Refusal('bot-module', message('bot.notModule', { path }));
    const found = await usingFile(path, () => stat(path));
    if (!found.isFile()) throw new Refusal('file', message('bot.notFile', { path }));
  }
  const programs = bots.filter(isProgram).map((name) => [name, programOf(name, flags)]);
  return Object.fromEntries([...paths.map((path) => [path, pathToFileURL(path).href]), ...programs]);
}
