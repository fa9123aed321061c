/**
 * A list whose versions share almost everything. A replay keeps the state after every event, so an array that was copied
 * for each would take memory by the square of a round's length.
 */
import { at, replaced } from '#base';

const WIDTH = 32;

export interface PersistentList<Item extends object> {
  readonly length: number;
  /** The levels of arrays below `root`. */
  readonly depth: number;
  readonly root: Branch<Item>;
}

type Branch<Item> = readonly (Item | Branch<Item>)[];

export const EMPTY_LIST: PersistentList<never> = { length: 0, depth: 0, root: [] };

const slotOf = (index: number, depth: number) => Math.floor(index / WIDTH ** depth) % WIDTH;

export function entryOf<Item extends object>(
  { length, depth, root }: PersistentList<Item>,
  index: number,
): Item | undefined {
  if (index >= length) return undefined;
  let branch = root;
  for (let level = depth; level > 0; level--) branch = at(branch, slotOf(index, level)) as Branch<Item>;
  return at(branch, slotOf(index, 0)) as Item;
}

export function entriesOf<Item extends object>({ depth, root }: PersistentList<Item>): Item[] {
  return (root as unknown[]).flat(depth) as Item[];
}

/** Changes an entry that is there. */
export function updated<Item extends object>(
  list: PersistentList<Item>,
  index: number,
  item: Item,
): PersistentList<Item> {
  return { ...list, root: written(list.root, list.depth, index, item) };
}

export function appended<Item extends object>(
  { length, depth, root }: PersistentList<Item>,
  item: Item,
): PersistentList<Item> {
  const isFull = length === WIDTH ** (depth + 1);
  const roomy = isFull ? { depth: depth + 1, root: [root] } : { depth, root };
  return updated({ length: length + 1, ...roomy }, length, item);
}

function written<Item>(branch: Branch<Item>, depth: number, index: number, item: Item): Branch<Item> {
  const slot = slotOf(index, depth);
  const part = depth === 0 ? item : written((branch[slot] ?? []) as Branch<Item>, depth - 1, index, item);
  return slot < branch.length ? replaced(branch, slot, part) : branch.concat([part]);
}
