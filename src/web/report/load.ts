import { Refusal } from '#base';
import type { Art } from '#engine';
import type { TableRecords, TableView } from '#table';
import { api, openRoom, type Shell, tablePath } from '../shell/index.ts';
import { message } from './messages/index.ts';
import { type Report, reportOn } from './report.ts';

export interface Loaded {
  readonly report: Report;
  /** The pack's name, or else the game's. */
  readonly subject: string;
  readonly isHomework: boolean;
  readonly theme: string;
  readonly art: Art;
  readonly artId: string | null;
  readonly madeAt: Date;
}

/** It is made afresh from the server each time, and kept nowhere. */
export async function loadReport(shell: Shell, id: string, token: string): Promise<Loaded> {
  const get = <Reply>(path: string) => api<Reply>(tablePath(id) + path, { token }).catch(explain);
  const records = await get<TableRecords>('/records');
  const table = await get<TableView>('');
  const games = [table.pack?.game ?? table.game, ...records.matches.map(({ record }) => record.game)];
  const rooms = await Promise.all([...new Set(games)].map((game) => openRoom(shell, game)));
  const room = rooms.find(({ report }) => report);
  if (!room?.report) throw new Refusal('not-found', message('refusal.noReport'));

  const artId = table.pack?.art ?? null;
  const [reporter, art] = await Promise.all([room.report(), artId ? get<Art>('/art') : {}]);
  const matches = records.matches.filter(({ record }) => record.game === room.game.id);
  const isHomework = table.homework !== null;
  const report = await reportOn({ ...records, matches }, reporter, isHomework);
  return {
    report,
    subject: table.pack?.name ?? room.game.title,
    isHomework,
    theme: room.theme,
    art,
    artId,
    madeAt: new Date(),
  };
}

function explain(error: unknown): never {
  const code = error instanceof Refusal && error.code;
  if (code === 'no-such-table') throw new Refusal(code, message('refusal.gone'));
  if (code === 'host-only' || code === 'locked') throw new Refusal(code, message('refusal.notYours'));
  throw error;
}
