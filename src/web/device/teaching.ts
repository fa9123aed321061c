/** What a teacher keeps on this device. As with the other shelves, fields may be added and never changed. */
import { Refusal } from '#base';
import { type Game, type Pack, readPack } from '#engine';
import { type Kept, Shelf } from '#ui';
import { message } from '../messages/index.ts';
import { SAVE_FORMAT } from './shelves.ts';

export interface SavedPack extends Kept {
  /** As she left it in the editor, so check it with `readPack` before it is played or printed. */
  readonly pack: Pack;
  /** A ready-made pack that she has looked at. It is here for the pages that print, and is not one of her own. */
  readonly isStarter?: boolean;
}

export interface Pupil {
  readonly given: string;
  /** It never leaves the device, but for as many letters as tell namesakes apart. */
  readonly family: string;
}

export interface SavedClass extends Kept {
  readonly name: string;
  readonly pupils: readonly Pupil[];
  /** Who worked together, by the names that a table knows them by. */
  readonly groups: readonly (readonly string[])[];
}

export const savedPacks = new Shelf<SavedPack>('packs', SAVE_FORMAT, message('saved.newerWork'));
export const savedClasses = new Shelf<SavedClass>('classes', SAVE_FORMAT, message('saved.newerWork'));

/** A pack from the shelf, checked for its game. */
export async function openPack(id: string, gameFor: (id: string) => Game | Promise<Game>): Promise<Pack> {
  const saved = await savedPacks.get(id);
  if (!saved) throw new Refusal('no-such-pack', message('saved.noPack'));
  return readPack(await gameFor(saved.pack.game), saved.pack);
}
