import type { TableView } from '#table';
import type { Slide } from '#ui';
import type { TableContext } from '../parts/index.ts';

/** For the lobby's options, and a match the size of the viewer's. */
export function slidesOf({ table, room }: TableContext): readonly Slide[] {
  const { min, max } = room.game.players;
  const size = (ownMatch(table) ?? table.nextMatches[0] ?? []).length;
  return room.howTo?.({ options: table.options, players: Math.min(Math.max(size, min), max) }) ?? [];
}

/** The ids of those in the match that the viewer is about to play. */
export function ownMatch({ nextMatches, person }: TableView): readonly number[] | undefined {
  return nextMatches.find((ids) => ids.some((id) => id === person));
}

export interface Position {
  readonly index: number;
  /** How much of that slide's time has gone, from 0 to 1. */
  readonly part: number;
}

/** Each of `count` slides has an equal share of the time. A clock that is a little out stays within them. */
export function positionAt(seconds: number, total: number, count: number): Position {
  const passed = Math.min(Math.max((seconds * count) / total, 0), count);
  const index = Math.max(0, Math.min(Math.floor(passed), count - 1));
  return { index, part: passed - index };
}
