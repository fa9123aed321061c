import type { Puzzle } from '#engine';
import { DRAW_PUZZLE, type Pool } from '#jobs';
import type { PuzzleScreens, Room } from '#ui';
import { openRoom, openWorkers, type Shell } from '../shell/index.ts';
import type { Address } from './series.ts';

export interface PuzzleRoom {
  readonly room: Room;
  readonly kinds: readonly PuzzleScreens[];
}

export async function openPuzzleRoom(shell: Shell, game: string): Promise<PuzzleRoom> {
  const room = await openRoom(shell, game);
  return { room, kinds: (await room.puzzles?.()) ?? [] };
}

/** It outlasts a page, because starting a worker takes longer than drawing a puzzle. */
let pool: Pool | undefined;

export function fetchPuzzle(shell: Shell, address: Address): Promise<Puzzle> {
  pool ??= openWorkers(shell, 1);
  return pool.run(DRAW_PUZZLE, address);
}
