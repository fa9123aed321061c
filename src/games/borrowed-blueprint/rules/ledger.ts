/**
 * A list whose versions share almost everything. A replay keeps the state after every event, so an array that was copied
 * for each would take memory by the square of a round's length.
 */
import { at, replaced } from '../../../base/lists.ts';

const WIDTH = 32;

export interface Ledger<Item extends object> {
  readonly length: number;
  /** The levels of arrays below `root`. */
  readonly depth: number;
  readonly root: Branch<Item>;
}

type Branch<Item> = readonly (Item | Branch<Item>)[];

export const EMPTY_LEDGER: Ledger<never> = { length: 0, depth: 0, root: [] };

const slotOf = (index: number, depth: number) => Math.floor(index / WIDTH ** depth) % WIDTH;

export function entryOf<Item extends object>({ length, depth, root }: Ledger<Item>, index: number): Item | undefined {
  if (index >= length) return undefined;
  let branch = root;
  for (let level = depth; level > 0; level--) branch = at(branch, slotOf(index, level)) as Branch<Item>;
  return at(branch, slotOf(index, 0)) as Item;
}

export function entriesOf<Item extends object>({ depth, root }: Ledger<Item>): Item[] {
  return (root as unknown[]).flat(depth) as Item[];
}

/** Changes an entry that is there. */
export function amended<Item extends object>(ledger: Ledger<Item>, index: number, item: Item): Ledger<Item> {
  return { ...ledger, root: written(ledger.root, ledger.depth, index, item) };
}

export function entered<Item extends object>({ length, depth, root }: Ledger<Item>, item: Item): Ledger<Item> {
  const isFull = length === WIDTH ** (depth + 1);
  const roomy = isFull ? { depth: depth + 1, root: [root] } : { depth, root };
  return amended({ length: length + 1, ...roomy }, length, item);
}

function written<Item>(branch: Branch<Item>, depth: number, index: number, item: Item): Branch<Item> {
  const slot = slotOf(index, depth);
  const part = depth === 0 ? item : written((branch[slot] ?? []) as Branch<Item>, depth - 1, index, item);
  return slot < branch.length ? replaced(branch, slot, part) : branch.concat([part]);
}
