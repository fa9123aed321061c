/** A table's register, beside the people who have come. */
import { likeness, reader } from '#base';
import type { PersonView, TableView } from '#table';

/** A finished match's seats keep the names that it was played under, and the standings have any that were given since. */
export function nameNow({ standings }: TableView, { id, name }: PersonView): string {
  return standings.find(({ person }) => person === id)?.name ?? name;
}

/** Everybody who holds a name: players, guests, and those who have been removed. */
function holders({ players, guests, absent }: TableView): PersonView[] {
  return [...players, ...guests, ...absent].filter(({ wish }) => wish !== null && wish !== 'gone');
}

export function yetToCome(table: TableView): string[] {
  const here = new Set(holders(table).map((person) => likeness(nameNow(table, person))));
  return table.register.filter((name) => !here.has(likeness(name)));
}

export function inOrder<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  return items.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), reader().locale, { numeric: true }));
}
