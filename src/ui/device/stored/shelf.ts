/** Large items, kept in IndexedDB. */
import { createStore, del, get, promisifyRequest, values } from 'idb-keyval';
import { useEffect, useState } from 'react';
import { Refusal, randomText, secure, type Text } from '#base';
import { Unsaved } from './unsaved.ts';
import { remember, watch } from './values.ts';

export interface Kept {
  readonly format: number;
  readonly id: string;
  /** When it last changed, in milliseconds since 1970. */
  readonly at: number;
}

/** Stands where a deleted item was, so that no other tab, and no later visit, saves it again. */
interface Deleted extends Kept {
  readonly isDeleted: true;
}

type Slot<Item> = Item | Deleted | undefined;

const isDeleted = (slot: Kept | undefined): slot is Deleted => slot !== undefined && 'isDeleted' in slot;

let hasAskedToLast = false;

/** Otherwise a browser may clear a site that is little used. Only HTTPS and localhost can ask. */
function askToLast(): void {
  if (!hasAskedToLast) navigator.storage?.persist().catch(() => {});
  hasAskedToLast = true;
}

export class Shelf<Item extends Kept> {
  readonly #store;
  readonly #unsaved = new Unsaved<Item | Deleted>();
  /** A small value that changes with the shelf, because IndexedDB tells other tabs nothing. */
  readonly #stamp: string;
  readonly #format: number;
  readonly #newerMessage: Text;

  /** Items in a format after `format` may have any shape. They are refused with `newerMessage`, and left as they are. */
  constructor(name: string, format: number, newerMessage: Text) {
    this.#store = createStore(`paravent.${name}`, name);
    this.#stamp = `changed.${name}`;
    this.#format = format;
    this.#newerMessage = newerMessage;
  }

  async get(id: string): Promise<Item | undefined> {
    const slot = await this.#read(id);
    if (slot && slot.format > this.#format) throw new Refusal('newer-format', this.#newerMessage);
    return isDeleted(slot) ? undefined : slot;
  }

  async wasDeleted(id: string): Promise<boolean> {
    return isDeleted(await this.#read(id));
  }

  /** Those that this version can read, latest first. */
  async all(): Promise<Item[]> {
    const saved = await orElse(() => values<Item | Deleted>(this.#store), []);
    const slots = new Map([...this.#unsaved, ...saved.map((slot) => [slot.id, this.#later(slot.id, slot)] as const)]);
    return [...slots.values()].filter((slot) => this.#isItem(slot)).sort((a, b) => b.at - a.at);
  }

  /** Never overwrites, and brings back what was deleted only if asked to. Answers how many were new. */
  async add(items: readonly Item[], { undelete = false } = {}): Promise<number> {
    const added = await this.#write(items, (item, slot) => (!slot || (undelete && isDeleted(slot)) ? item : undefined));
    return added.length;
  }

  /**
   * Answers the item as changed, or `undefined` if it was deleted or `change` declined. `known` is how this page last
   * had it, and is built on only if the browser has lost it.
   */
  async change(known: Item, change: (item: Item) => Item | undefined): Promise<Item | undefined> {
    const [changed] = await this.#write([known], (_, slot = known) => (this.#isItem(slot) ? change(slot) : undefined));
    return changed;
  }

  async delete(id: string): Promise<void> {
    // First, because a full disk takes no write, however small.
    await orElse(() => del(id, this.#store), undefined);
    await this.#write([{ format: this.#format, id, at: Date.now(), isDeleted: true } as const], (deleted) => deleted);
  }

  watch(onChange: (isElsewhere: boolean) => void): () => void {
    return watch(this.#stamp, onChange);
  }

  #isItem(slot: Slot<Item>): slot is Item {
    return slot !== undefined && slot.format <= this.#format && !isDeleted(slot);
  }

  async #read(id: string): Promise<Slot<Item>> {
    return this.#later(id, await orElse(() => get<Item | Deleted>(id, this.#store), undefined));
  }

  /** Another tab may have saved what this one could not. */
  #later(id: string, saved: Slot<Item>): Slot<Item> {
    const unsaved = this.#unsaved.get(id);
    return unsaved && !(saved && saved.at > unsaved.at) ? unsaved : saved;
  }

  /** Reads and writes in one transaction, so that two tabs can't both build on the same thing. Answers what it wrote. */
  async #write<Next extends Item | Deleted>(
    subjects: readonly Next[],
    decide: (subject: Next, slot: Slot<Item>) => Next | undefined,
  ): Promise<Next[]> {
    const decideAll = (saved: readonly Slot<Item>[]) =>
      subjects.flatMap((subject, index) => decide(subject, this.#later(subject.id, saved[index])) ?? []);
    let written: Next[] | undefined;
    try {
      await this.#store('readwrite', async (store) => {
        written = decideAll(await Promise.all(subjects.map(({ id }) => promisifyRequest(store.get(id)))));
        for (const next of written) store.put(next, next.id);
        await promisifyRequest(store.transaction);
      });
      for (const { id } of written ?? []) this.#unsaved.delete(id);
      askToLast();
    } catch {
      written ??= decideAll([]);
      for (const next of written) this.#unsaved.set(next.id, next);
    }
    if (written?.length) remember(this.#stamp, randomText(8, secure));
    return written ?? [];
  }
}

async function orElse<Value>(work: () => Promise<Value>, otherwise: Value): Promise<Value> {
  try {
    return await work();
  } catch {
    return otherwise;
  }
}

/** All that is on a shelf, whichever tab changes it. `undefined` while it loads. */
export function useShelf<Item extends Kept>(shelf: Shelf<Item>): Item[] | undefined {
  const [items, setItems] = useState<Item[]>();
  useEffect(() => {
    const load = () => void shelf.all().then(setItems);
    load();
    return shelf.watch(load);
  }, [shelf]);
  return items;
}
