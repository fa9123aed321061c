/** The flags that `simulate` and `lab` share. */
import { stat } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { InvalidArgumentError, Option } from 'commander';
import { Refusal, within } from '../base/refusal.ts';
import { findBot } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { findOption, type OptionInfo } from '../engine/option-reader/read.ts';
import type { BotModules } from '../lab/run/entrants.ts';
import { usingFile } from '../terminal/input.ts';

export const SEED_FLAG = ['--seed <seed>', 'the same seed gives the same result', '0'] as const;

/** `key=value` as it was typed. It can be read once the game is known. */
export type Assignment = readonly [key: string, value: string];

export function optionFlag(): Option {
  return new Option('--option <key=value>', "set one of the game's options; repeatable").argParser(addAssignment);
}

export function addAssignment(text: string, earlier: readonly Assignment[] = []): Assignment[] {
  const [, key, value] = text.match(/^([^=＝]+)[=＝](.+)$/s) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('Write it as key=value.');
  return [...earlier, [key, value]];
}

/** By each option's own key. */
export function readAssignments<Value>(
  game: Game,
  assignments: readonly Assignment[] = [],
  read: (option: OptionInfo, text: string) => Value,
): Record<string, Value> {
  const values = new Map<string, Value>();
  for (const [typed, text] of assignments) {
    const option = findOption(game, typed);
    if (values.has(option.key)) throw new Refusal('malformed', `The option "${option.key}" is given twice.`);
    values.set(
      option.key,
      within(`option "${option.key}"`, () => read(option, text)),
    );
  }
  return Object.fromEntries(values);
}

export function readBots(text: string): string[] {
  const bots = text.split(/[,，、،]/).map((name) => name.trim());
  if (bots.includes('')) throw new InvalidArgumentError('List levels or paths, with a comma between them.');
  return bots;
}

const isPath = (name: string) => /[./\\]/.test(name);

/** Each level as the game spells it. A name with a dot or a slash is the path of a module. */
export function findLevels(game: Game, bots: readonly string[]): string[] {
  return bots.map((name) => (isPath(name) ? name : findBot(game, name).level));
}

export async function findModules(bots: readonly string[]): Promise<BotModules> {
  const paths = bots.filter(isPath);
  for (const path of paths) {
    const found = await usingFile(path, () => stat(path));
    if (!found.isFile()) throw new Refusal('file', `${path}: This is not a file.`);
  }
  return Object.fromEntries(paths.map((path) => [path, pathToFileURL(path).href]));
}
