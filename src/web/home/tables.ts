/** Finding and making tables on the server. */
import { reader } from '#base';
import { type Opening, readInvitation } from '#table';
import { newToken, noteVisit, type Taught } from '../device/index.ts';
import { api, href } from '../shell/index.ts';

/** Where a code leads, or a link that was pasted in its place. */
export async function linkForCode(typed: string, screen: 'table' | 'tv'): Promise<string> {
  const table = readInvitation(typed);
  if ('id' in table) return href(screen, table.id) + (table.query ?? '');
  const { id } = await api<{ id: string }>(`codes/${encodeURIComponent(table.code)}`);
  return href(screen, id);
}

/** A pack of photos, on a school's Wi-Fi. */
const UPLOAD_MILLISECONDS = 60_000;

/** Makes a table with this device as its host, and answers its link. */
export async function hostTable(opening: Opening, createKey: string, taught?: Taught): Promise<string> {
  const token = newToken();
  const { id } = await api<{ id: string }>('tables', {
    method: 'POST',
    token,
    body: { ...opening, suggests: true, language: reader().language },
    headers: createKey ? { 'x-create-key': createKey } : undefined,
    patience: opening.pack ? UPLOAD_MILLISECONDS : undefined,
  });
  noteVisit({ id, token, taught });
  return href('table', id);
}
