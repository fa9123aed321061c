/** Each game is reviewed once, and what the coach found is kept with it. */
import { type Replay, replay, type Seat } from '#engine';
import { mistakesOf, type Run, review } from '#lab';
import type { Room } from '#ui';
import { type SavedGame, type SavedMistake, savedGames } from '../device/index.ts';

export async function mistakesIn(replayed: Replay, seat: Seat, run: Run): Promise<SavedMistake[]> {
  const { game, states } = replayed;
  return mistakesOf(await review(replayed, run, seat), seat).map(({ event, after, move, best, cost }) => {
    const view = game.view(states[after], seat);
    return { event, cost, lapse: game.coach?.lapses?.find((lapse) => lapse.fits(view, move, best.move))?.id };
  });
}

/** Each is kept as soon as it is done, so leaving the page loses little. */
export async function reviewGames(games: readonly SavedGame[], rooms: readonly Room[], run: Run): Promise<void> {
  const rules = rooms.map(({ game }) => game);
  for (const [index, saved] of games.entries()) {
    if (saved.seat === null) continue;
    const onProgress = (fraction: number) => run.onProgress?.((index + fraction) / games.length);
    const mistakes = await mistakesIn(replay(rules, saved.record), saved.seat, { ...run, onProgress });
    // Another tab may have been quicker, and have retired some.
    await savedGames.change(saved, (item) => (item.mistakes ? undefined : { ...item, mistakes }));
  }
}
