import { useCallback, useEffect, useEffectEvent, useMemo } from 'react';
import { type Room, useShelf } from '#ui';
import { type SavedGame, savedGames } from '../device/index.ts';
import { useRun } from '../lab/index.ts';
import { notifyFailure } from '../parts/index.ts';
import { openRoom, useLoaded, useShell } from '../shell/index.ts';
import { countedGames, latestOf } from './form.ts';
import { reviewGames } from './reviews.ts';

export interface Played {
  readonly room: Room;
  readonly counted: readonly SavedGame[];
}

/** The games that count, for each room. `undefined` while they load. */
export function usePlayed(): Played[] | undefined {
  const shell = useShell();
  const rooms = useLoaded(useCallback(() => Promise.all(shell.boxes.map(({ id }) => openRoom(shell, id))), [shell]));
  const games = useShelf(savedGames);
  return useMemo(
    () => games && rooms?.map((room) => ({ room, counted: countedGames(room.game, games) })),
    [rooms, games],
  );
}

/** Has the coach go over the latest games that it has not seen. Answers how far it is, or `null` if it has finished. */
export function useReviewing(played: readonly Played[]): number | null {
  const { progress, start } = useRun();
  const due = played
    .flatMap(({ room, counted }) => (room.game.coach ? latestOf(counted) : []))
    .filter(({ mistakes }) => !mistakes)
    .sort((one, other) => other.at - one.at);
  const begin = useEffectEvent(() => {
    const rooms = played.map(({ room }) => room);
    start((run) => reviewGames(due, rooms, run)).catch(notifyFailure);
  });
  // The oldest is reviewed last, so this stays the same for a whole run.
  const oldest = due.at(-1)?.id;
  useEffect(() => {
    if (oldest) begin();
  }, [oldest]);
  return oldest ? (progress ?? 0) : null;
}
