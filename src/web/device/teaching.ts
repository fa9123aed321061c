/** What a teacher keeps on this device. As with the other shelves, fields may be added and never changed. */
import type { Pack } from '#engine';
import { type Kept, Shelf } from '#ui';
import { message } from '../messages/index.ts';
import { SAVE_FORMAT } from './shelves.ts';

export interface SavedPack extends Kept {
  /** As she left it in the editor, so check it with `readPack` before it is played or printed. */
  readonly pack: Pack;
}

export const savedPacks = new Shelf<SavedPack>('packs', SAVE_FORMAT, message('saved.newerWork'));
