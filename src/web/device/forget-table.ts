import { forgetArt } from './art.ts';
import { noteVisit, visitTo } from './visits.ts';

/** Once a table has been deleted, it leaves this device's lists, and so do its pictures. */
export async function forgetTable(id: string): Promise<void> {
  const visit = visitTo(id);
  if (!visit) return;
  noteVisit({ id, token: visit.token, taught: undefined });
  await forgetArt(visit.taught?.art);
}
