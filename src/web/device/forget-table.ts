import { forgetArt } from './art.ts';
import { noteVisit, visitTo } from './visits.ts';

/** Once a table has been deleted, it leaves this device's lists, and so do its pictures. */
export async function forgetTable(id: string, artId: string | null | undefined): Promise<void> {
  const visit = visitTo(id);
  if (visit) noteVisit({ id, token: visit.token, taught: undefined });
  await forgetArt(artId);
}
