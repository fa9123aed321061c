/** Pupils who share a device each have a token of their own. It keeps no names: the table says whose each one is. */
import { likeness } from '#base';
import type { TableView } from '#table';
import { newToken, noteVisit, type SetAside, tokenFor, visitTo } from '../../device/index.ts';
import { api, goInstead, href, tablePath } from '../../shell/index.ts';
import { nameNow } from '../parts/index.ts';

const setAsideAt = (id: string) => visitTo(id)?.setAside ?? [];

/** The page comes to the table afresh with `token`, as it does by a private link. */
function changeTurn(id: string, token: string, setAside: readonly SetAside[]): void {
  noteVisit({ id, token: tokenFor(id), setAside });
  goInstead(`${href('table', id)}?key=${token}`);
}

/** With no word, the device forgets the pupil, and only their teacher can let them back. */
export function putAway(id: string, word?: string): void {
  const own = word === undefined ? [] : [{ token: tokenFor(id), word: likeness(word) }];
  changeTurn(id, newToken(), [...setAsideAt(id), ...own]);
}

/** Answers whether the word was right. */
export function takeOut(id: string, work: SetAside, word: string): boolean {
  if (likeness(word) !== work.word) return false;
  const others = setAsideAt(id).filter(({ token }) => token !== work.token);
  changeTurn(id, work.token, others);
  return true;
}

/** What a pupil of this name left on this device, if their work is still under its token. */
export async function workLeftBy(id: string, name: string): Promise<SetAside | undefined> {
  for (const work of setAsideAt(id)) {
    const table = await api<TableView>(tablePath(id), { token: work.token });
    const own = table.players.find((player) => player.id === table.person);
    if (own && likeness(nameNow(table, own)) === likeness(name)) return work;
  }
}
