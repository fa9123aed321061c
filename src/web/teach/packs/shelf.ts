/** Packs on their way to and from the device's shelf. */
import { useCallback } from 'react';
import { at, isFields, isSame, Refusal } from '#base';
import { findGame, type Pack, readPack } from '#engine';
import { download, type Starter, type Teaching } from '#ui';
import { SAVE_FORMAT, type SavedPack, savedPacks } from '../../device/index.ts';
import { useLoaded } from '../../shell/index.ts';
import { message, say } from '../messages/index.ts';
import { newId } from '../parts/index.ts';

export function nameOf({ name }: Pack): string {
  return name.trim() || say('pack.untitled');
}

export function starterId({ game }: Teaching, starter: Starter): string {
  return `${game.id}-${starter.id}`;
}

export function teachingFor(teachings: readonly Teaching[], game: string): Teaching {
  return findGame(
    teachings.map((teaching) => ({ id: teaching.game.id, teaching })),
    game,
  ).teaching;
}

export function asSaved(id: string, pack: Pack): SavedPack {
  return { format: SAVE_FORMAT, id, at: Date.now(), pack };
}

/** Writes it over whatever has that id, unless that has been deleted. */
export async function savePack(saved: SavedPack): Promise<void> {
  await savedPacks.change(saved, () => saved);
}

/** A ready-made pack is made anew, and put on the shelf, where the pages that print will look for it. */
async function findDraft(teachings: readonly Teaching[], id: string): Promise<SavedPack> {
  const starter = teachings.flatMap((each) => each.starters.filter((one) => starterId(each, one) === id)).at(0);
  const saved = starter ? { ...asSaved(id, await starter.open()), isStarter: true } : await savedPacks.get(id);
  if (!saved) throw new Refusal('no-such-pack', message('pack.missing'));
  if (starter) await savePack(saved);
  return saved;
}

/** A pack as it is on the shelf, finished or not. `undefined` while it loads. */
export function useDraft(teachings: readonly Teaching[], id: string): (SavedPack & { teaching: Teaching }) | undefined {
  const saved = useLoaded(useCallback(() => findDraft(teachings, id), [teachings, id]));
  return saved && { ...saved, teaching: teachingFor(teachings, saved.pack.game) };
}

/** Answers its id. */
export async function addPack(pack: Pack): Promise<string> {
  const saved = asSaved(newId(), pack);
  await savedPacks.add([saved]);
  return saved.id;
}

/** Answers the id of the pack, which may have been here already. */
export async function keepPackFile(teachings: readonly Teaching[], content: unknown): Promise<string> {
  const named = teachings.find(({ game }) => isFields(content) && content.game === game.id);
  // Any game can say what is wrong with a file that names none.
  const pack = readPack((named ?? at(teachings, 0)).game, content);
  const twin = (await savedPacks.all()).find((saved) => !saved.isStarter && isSame(saved.pack, pack));
  return twin?.id ?? addPack(pack);
}

export function downloadPack(pack: Pack): void {
  const name = pack.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  download(`${name || pack.game}.json`, `${JSON.stringify(pack, null, 2)}\n`, 'application/json');
}
