/** `--pack`, which `print` and `simulate` share. */

import { isSame, parseJson, quote, Refusal } from '#base';
import { type Game, type OptionValues, type Pack, readPack } from '#engine';
import { readInput } from '#terminal';
import { message } from './messages/index.ts';

export const PACK_FLAG = ['--pack <file>', 'a pack of your own pieces and cards, or - for standard input'] as const;

export async function readPackFile(game: Game, path: string): Promise<Pack> {
  // Before the file is read, since no file would do.
  if (!game.packs) throw new Refusal('bad-pack', message('pack.notTaken', { title: game.title }));
  return readInput(path, (text) => readPack(game, parseJson(text)));
}

/** Refuses an option that was asked for, if the pack has it otherwise. `flagOf` is what the refusal calls it. */
export function checkAgainstPack(game: Game, pack: Pack, asked: OptionValues, flagOf: (key: string) => string): void {
  for (const [key, fixed] of Object.entries(game.packs?.options(pack) ?? {})) {
    if (!Object.hasOwn(asked, key) || isSame(asked[key], fixed)) continue;
    throw new Refusal(
      'malformed',
      message('pack.fixes', { flag: flagOf(key), asked: quote(asked[key]), fixed: quote(fixed) }),
    );
  }
}
