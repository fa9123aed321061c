/** The pictures of the packs that were played here lately, so that each set travels to this device once. */
import { useEffect, useState } from 'react';
import { type Art, readArt } from '#engine';
import { type Kept, Shelf } from '#ui';
import { message } from '../messages/index.ts';
import { SAVE_FORMAT } from './shelves.ts';

const PACKS_KEPT = 8;
const RETRY_MILLISECONDS = { first: 1000, longest: 30_000 };
const NONE: Art = {};

interface SavedArt extends Kept {
  readonly art: Art;
}

const savedArt = new Shelf<SavedArt>('art', SAVE_FORMAT, message('saved.newer'));

/** Keeps those that are pictures, and answers them. The packs that have been unused for longest make way. */
export async function keepArt(id: string, unchecked: unknown): Promise<Art> {
  const art = readArt(unchecked);
  await savedArt.add([{ format: SAVE_FORMAT, id, at: Date.now(), art }], { undelete: true });
  for (const old of (await savedArt.all()).slice(PACKS_KEPT)) await savedArt.delete(old.id);
  return art;
}

export async function forgetArt(id: string | null | undefined): Promise<void> {
  if (id) await savedArt.delete(id);
}

/** Answers `null` if there is nowhere to ask, and fails if it is worth asking again. */
export type FetchArt = () => Promise<unknown>;

/** From this device if it has them, and otherwise fetched. */
export async function findArt(id: string, fetchArt: FetchArt): Promise<Art> {
  const saved = await savedArt.get(id).catch(() => undefined);
  if (saved) {
    void savedArt.change(saved, (item) => ({ ...item, at: Date.now() }));
    return saved.art;
  }
  const fetched = await fetchArt();
  return fetched ? keepArt(id, fetched) : NONE;
}

/** The pictures with this id: none until they have come. Keep `fetchArt` stable. */
export function useArt(id: string | null | undefined, fetchArt: FetchArt): Art {
  const [found, setFound] = useState<Pick<SavedArt, 'id' | 'art'>>();
  useEffect(() => {
    if (!id) return;
    let isCurrent = true;
    const find = (wait: number): unknown =>
      isCurrent &&
      findArt(id, fetchArt).then(
        (art) => isCurrent && setFound({ id, art }),
        () => setTimeout(find, wait, Math.min(2 * wait, RETRY_MILLISECONDS.longest)),
      );
    find(RETRY_MILLISECONDS.first);
    return () => {
      isCurrent = false;
    };
  }, [id, fetchArt]);
  return found && found.id === id ? found.art : NONE;
}
