/** A run of heats with one set of standings. A table is always in one, whether or not it has a playlist. */

import type { Game } from '#engine';
import type { Match } from './match.ts';
import { isPlaying, type TableState } from './table.ts';

/** A game that is yet to be started. Without `options`, it gets those that it last had here. */
export interface Planned<Named = Game> {
  readonly game: Named;
  readonly options?: unknown;
}

export interface Evening<Named = Game> {
  /** How many heats came before it. */
  readonly after: number;
  /** What is left to start, the lobby's game included. With `null`, the evening goes on until the host ends it. */
  readonly playlist: readonly Planned<Named>[] | null;
  /** What was left when the host ended it early, in case they carry on. */
  readonly unplayed?: readonly Planned<string>[];
}

/** Oldest first, with the current one. */
export function heatsOf({ pastHeats, heat }: TableState): readonly (readonly Match[])[] {
  return heat.length > 0 ? [...pastHeats, heat] : pastHeats;
}

export function isEveningOver(table: TableState): boolean {
  return table.evening.playlist?.length === 0 && !isPlaying(table);
}

/** What the next heat will play. */
export function nextGame({ evening, game, heat }: TableState): Game {
  return (heat.length > 0 && evening.playlist?.[0]?.game) || game;
}

export function playlistByIds({ playlist }: Evening): Planned<string>[] | null {
  return playlist?.map((planned) => ({ ...planned, game: planned.game.id })) ?? null;
}
