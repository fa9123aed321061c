/** How a finished match reaches "My games". */
import { Refusal } from '#base';
import type { FinishedMatch, TableView } from '#table';
import { isPractice, isRecent, matchId, savedGames, visits, visitTo } from '../device/index.ts';
import { notify } from '../parts/index.ts';
import { api, isTransient, openRoom, type Shell, tablePath } from '../shell/index.ts';
import { message } from './messages/index.ts';
import { type OnlineMatch, queueFinished } from './save-queue.ts';
import { toSavedGame } from './saved-game.ts';

const TABLES_ASKED = 10;

/** Does nothing if it is there, or was and has been deleted. */
export async function saveMatch(shell: Shell, id: string, fetchMatch: () => Promise<FinishedMatch>): Promise<void> {
  if ((await savedGames.get(id)) || (await savedGames.wasDeleted(id))) return;
  const { record, result, credits, seat, seats } = await fetchMatch();
  const room = await openRoom(shell, record.game);
  const part = { id, at: Date.now(), seat, bots: seats.map(({ bot }) => bot), isPractice: isPractice(id) };
  await savedGames.add([toSavedGame(room, { record, result, sides: credits.sides }, part)]);
}

/** Fails only if it is worth trying again. */
export async function saveOnlineMatch(shell: Shell, { table, number }: OnlineMatch): Promise<void> {
  const fetchMatch = () =>
    api<FinishedMatch>(`${tablePath(table)}/result?game=${number}`, { token: visitTo(table)?.token });
  await saveMatch(shell, matchId(table, number), fetchMatch).catch((error) => {
    if (!(error instanceof Refusal) || isTransient(error)) throw error;
    notify(message('notAdded', { cause: error.text }), 'refusal');
  });
}

/** A game may have ended at one of this device's tables since it was last there. */
export async function queueFromRecentTables(): Promise<void> {
  for (const { id, token } of visits().filter(isRecent).slice(0, TABLES_ASKED)) {
    const table = await api<TableView>(tablePath(id), { token }).catch(() => null);
    if (table) queueFinished(id, table.played);
  }
}
