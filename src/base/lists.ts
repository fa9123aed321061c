/** The item at an index that must exist. A miss is a broken invariant, never a refusal. */
export function at<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} in a list of ${list.length}.`);
  return item;
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** A copy of the list with one item changed. */
export function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

/** An object with one value for each key. */
export function tabulate<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  const table = {} as Record<Key, Value>;
  for (const key of keys) table[key] = value(key);
  return table;
}

/** The items that share the highest measure, in their order. */
export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  const measures = items.map((item) => measure(item));
  const most = Math.max(...measures);
  return items.filter((_, index) => measures[index] === most);
}

/** The first of the items with the highest measure. There must be one. */
export function firstHighest<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return at(highest(items, measure), 0);
}
