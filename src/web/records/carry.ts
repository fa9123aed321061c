/** Between this device's shelves and the file that carries them to another. */
import * as z from 'zod';
import { allOf, parse, sum, type Text } from '#base';
import { findGame } from '#engine';
import { type Kept, type Shelf, useShelf } from '#ui';
import {
  puzzleResults,
  retireMistakes,
  type SavedDaily,
  type SavedGame,
  savedClasses,
  savedDailies,
  savedGames,
  savedPacks,
} from '../device/index.ts';
import { openTeachings, type Shell } from '../shell/index.ts';
import { message } from './messages/index.ts';
import type { Carried, Readers } from './my-games-file.ts';
import { openRecord } from './sources.ts';

/** All that an export would hold. `undefined` while it loads. */
export function useCarried(): Carried | undefined {
  const [games, packs, classes] = [useShelf(savedGames), useShelf(savedPacks), useShelf(savedClasses)];
  const [puzzles, dailies] = [useShelf(puzzleResults), useShelf(savedDailies)];
  if (!games || !packs || !classes || !puzzles || !dailies) return undefined;
  return { games, packs: packs.filter(({ isStarter }) => !isStarter), classes, puzzles, dailies };
}

export function readersOf(shell: Shell): Readers {
  return {
    record: (input) => openRecord(shell, input),
    async draft(input) {
      const teachings = (await openTeachings(shell)).map((teaching) => ({ ...teaching, id: teaching.game.id }));
      return findGame(teachings, parse(z.object({ game: z.string() }), input).game).readDraft(input);
    },
  };
}

/** Overwrites nothing but a second try at a daily challenge. Answers what to tell the player. */
export async function keepCarried(carried: Carried): Promise<Text> {
  const added = {
    games: await addGames(carried.games),
    packs: await addVersions(savedPacks, carried.packs),
    classes: await addVersions(savedClasses, carried.classes),
    puzzles: await puzzleResults.add(carried.puzzles),
    dailies: await addFirstTries(carried.dailies),
  };
  const kinds = (['games', 'packs', 'classes', 'puzzles', 'dailies'] as const).filter(
    (kind) => carried[kind].length > 0,
  );
  const things = kinds.map((kind) => message(`added.${kind}`, { count: added[kind] }));
  return message('added', {
    things: kinds.length > 0 ? allOf(things) : message('added.games', { count: 0 }),
    known: sum(kinds.map((kind) => carried[kind].length - added[kind])),
  });
}

/** A mistake that was put right on either device is retired on both. */
async function addGames(games: readonly SavedGame[]): Promise<number> {
  const added = await savedGames.add(games, { undelete: true });
  for (const game of games) {
    const retired = game.mistakes?.flatMap(({ event, isRetired }) => (isRetired ? event : [])) ?? [];
    if (retired.length > 0) await retireMistakes(game, retired);
  }
  return added;
}

/** Of a challenge that was played on both devices, the result that came first stands: the other was a second try. */
async function addFirstTries(dailies: readonly SavedDaily[]): Promise<number> {
  const here = new Map((await savedDailies.all()).map(({ id, at }) => [id, at]));
  const earlier = dailies.filter(({ id, at }) => at < (here.get(id) ?? 0));
  for (const daily of earlier) await savedDailies.change(daily, () => daily);
  return earlier.length + (await savedDailies.add(dailies));
}

/** What has been edited on either device is kept in both versions. The same file, opened again, adds no third. */
async function addVersions<Item extends Kept>(shelf: Shelf<Item>, items: readonly Item[]): Promise<number> {
  const here = await shelf.all();
  const versions = items.map((item) => {
    const isOther = here.some(({ id, at }) => id === item.id && at !== item.at);
    return isOther ? { ...item, id: `${item.id.replace(/_.*/, '')}_${item.at}` } : item;
  });
  return shelf.add(versions, { undelete: true });
}
