/** The flags that `simulate` and `lab` share. */
import { stat } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { InvalidArgumentError, Option } from 'commander';
import { findBot } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import type { BotModules } from '../lab/entrants.ts';
import { type OptionValues, parseValue } from '../lab/option-text.ts';
import { usingFile } from '../terminal/input.ts';

export const SEED_FLAG = ['--seed <seed>', 'the same seed gives the same result', '0'] as const;

export function optionFlag(): Option {
  return new Option('--option <key=value>', "set one of the game's options; repeatable").argParser(keyed(parseValue));
}

/** Reads a repeatable `key=value` flag into one object. */
export function keyed<Value>(read: (text: string) => Value) {
  return (text: string, earlier: OptionValues = {}): OptionValues => {
    const [, key, value] = text.match(/^\s*([^=\s]+)\s*=(.+)$/s) ?? [];
    if (key === undefined || value === undefined) throw new InvalidArgumentError('Write it as key=value.');
    if (Object.hasOwn(earlier, key)) throw new InvalidArgumentError(`"${key}" is given twice.`);
    return { ...earlier, [key]: read(value) };
  };
}

export function readBots(text: string): string[] {
  const bots = text.split(',').map((name) => name.trim());
  if (bots.includes('')) throw new InvalidArgumentError('List levels or paths, with a comma between them.');
  return bots;
}

/** Checks that each bot exists. A name with a dot or a slash is the path of a module. */
export async function findModules(game: Game, bots: readonly string[]): Promise<BotModules> {
  const paths = bots.filter((name) => /[./\\]/.test(name));
  for (const level of bots) if (!paths.includes(level)) findBot(game, level);
  for (const path of paths) {
    const found = await usingFile(path, () => stat(path));
    if (!found.isFile()) throw new Refusal('file', `${path}: This is not a file.`);
  }
  return Object.fromEntries(paths.map((path) => [path, pathToFileURL(path).href]));
}
