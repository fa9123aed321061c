/** Pupils who share a device each have a token of their own. It keeps no names: the table says whose each one is. */
import { likeness } from '#base';
import type { TableView } from '#table';
import { noteVisit, tokenFor, visitTo } from '../../device/index.ts';
import { api, goInstead, href, tablePath } from '../../shell/index.ts';
import { nameNow } from '../parts/index.ts';

/** The page comes to the table afresh with `token`, as it does by a private link. */
export function changeTurn({ id, person }: TableView, token: string): void {
  const own = tokenFor(id);
  const others = (visitTo(id)?.setAside ?? []).filter((other) => other !== token);
  noteVisit({ id, token: own, setAside: person === null ? others : [...others, own] });
  goInstead(`${href('table', id)}?key=${token}`);
}

/** The token that a pupil of this name left on this device, if their work is still under it. */
export async function tokenLeftBy(id: string, name: string): Promise<string | undefined> {
  for (const token of visitTo(id)?.setAside ?? []) {
    const table = await api<TableView>(tablePath(id), { token });
    const own = table.players.find((player) => player.id === table.person);
    if (own && likeness(nameNow(table, own)) === likeness(name)) return token;
  }
}
