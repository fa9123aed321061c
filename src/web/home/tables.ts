/** Finding and making tables on the server. */
import { readInvitation } from '#table';
import { newToken, noteVisit } from '../device/index.ts';
import { api, href } from '../shell/index.ts';

/** Where a code leads, or a link that was pasted in its place. */
export async function linkForCode(typed: string, screen: 'table' | 'tv'): Promise<string> {
  const table = readInvitation(typed);
  if ('id' in table) return href(screen, table.id) + (table.query ?? '');
  const { id } = await api<{ id: string }>(`codes/${encodeURIComponent(table.code)}`);
  return href(screen, id);
}

/** Makes a table with this device as its host, and answers its link. */
export async function hostTable(game: string, options: unknown, createKey: string): Promise<string> {
  const token = newToken();
  const headers = createKey ? { 'x-create-key': createKey } : undefined;
  const { id } = await api<{ id: string }>('tables', {
    method: 'POST',
    token,
    body: { game, options, suggests: true },
    headers,
  });
  noteVisit({ id, token });
  return href('table', id);
}
