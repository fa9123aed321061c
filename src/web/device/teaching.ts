/** What a teacher keeps on this device. As with the other shelves, fields may be added and never changed. */
import { Refusal } from '#base';
import { type Game, type Pack, readPack } from '#engine';
import { type Kept, Shelf } from '#ui';
import { message } from '../messages/index.ts';
import { SAVE_FORMAT } from './shelves.ts';

export interface SavedPack extends Kept {
  /** As she left it in the editor, so check it with `readPack` before it is played or printed. */
  readonly pack: Pack;
}

export const savedPacks = new Shelf<SavedPack>('packs', SAVE_FORMAT, message('saved.newerWork'));

/** A pack from the shelf, checked for its game. */
export async function openPack(id: string, gameFor: (id: string) => Game | Promise<Game>): Promise<Pack> {
  const saved = await savedPacks.get(id);
  if (!saved) throw new Refusal('no-such-pack', message('saved.noPack'));
  return readPack(await gameFor(saved.pack.game), saved.pack);
}
