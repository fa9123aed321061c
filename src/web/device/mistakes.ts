import { type SavedGame, savedGames } from './shelves.ts';

/** These mistakes, by their events, have been put right and are not set again. */
export async function retireMistakes(saved: SavedGame, events: readonly number[]): Promise<void> {
  await savedGames.change(saved, (game) => ({
    ...game,
    mistakes: (game.mistakes ?? saved.mistakes)?.map((mistake) =>
      events.includes(mistake.event) ? { ...mistake, isRetired: true } : mistake,
    ),
  }));
}
