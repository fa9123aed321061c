/** A pack is somebody's own content for a game. It is their secret: only `roll` is given it, and what is dealt is an event. */

import * as z from 'zod';
import { findWord, hash, Refusal, respell } from '#base';
import type { Game } from './game.ts';
import { message } from './messages/index.ts';

export const PACK_FORMAT = 1;
/** As JSON. Nine pictures that the app has shrunk take about a quarter of it. */
export const LARGEST_PACK_BYTES = 2_000_000;

export interface Pack {
  readonly format: typeof PACK_FORMAT;
  readonly game: string;
  readonly name: string;
}

/** A pack's pictures, as `data:` addresses, under names of the game's own. They are public. */
export type Art = Readonly<Record<string, string>>;

/** What a game that takes packs says of them. */
export interface Packs<Options = unknown, Own extends Pack = Pack> {
  /** Checks a pack of this format and game. A refusal names the place. */
  read(input: unknown): Own;
  /** The options that it fixes. They are public. */
  options(pack: Own): Partial<Options>;
  art(pack: Own): Art;
}

const stamp = z.object({ format: z.int().min(1), game: z.string() });

/** A pack from outside, for this game. */
export function readPack(game: Game, input: unknown): Pack {
  if (!game.packs) throw new Refusal('bad-pack', message('pack.none', { title: game.title }));
  const { data } = stamp.safeParse(respell(stamp, input));
  if (!data) throw new Refusal('bad-pack', message('pack.unstamped'));
  if (data.format > PACK_FORMAT) throw new Refusal('newer-format', message('pack.newer', { format: data.format }));
  if (!findWord([game.id], data.game)) throw new Refusal('bad-pack', message('pack.otherGame', { title: game.title }));
  return game.packs.read({ ...(input as object), game: game.id });
}

/** Options as they are given, but for those that the pack fixes. */
export function withPackOptions(game: Game, given: unknown, pack: Pack | undefined): unknown {
  const isOpen = typeof given === 'object' && !Array.isArray(given);
  return pack && isOpen ? { ...given, ...game.packs?.options(pack) } : given;
}

/** Names a pack's pictures, so that a device that has them need not ask again. `null` if there are none. */
export function artIdOf(art: Art): string | null {
  const text = JSON.stringify(art);
  return text === '{}' ? null : [1, 2, 3].map((seed) => (hash(text, seed) >>> 0).toString(36)).join('-');
}
