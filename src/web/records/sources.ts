/** Where a record comes from. A source is the rest of a route: `saved/<id>`, `table/<id>/<game>` or `link/<packed>`. */
import { useCallback } from 'react';
import { Refusal } from '#base';
import { gameOf, readGame, replay } from '#engine';
import { savedGames, visitTo } from '../device/index.ts';
import { api, href, openRoom, type Shell, tablePath, useLoaded, useShell } from '../shell/index.ts';
import { message } from './messages/index.ts';
import { unpack } from './replay-link.ts';
import type { OpenedRecord } from './saved-game.ts';

/** Checks a record from anywhere, and loads its game. */
export async function openRecord(shell: Shell, input: unknown): Promise<OpenedRecord> {
  const room = await openRoom(shell, readGame(shell.boxes, gameOf(input)).id);
  return { room, ...replay([room.game], input) };
}

/** `undefined` while it loads. */
export function useRecord(source: string): OpenedRecord | undefined {
  const shell = useShell();
  return useLoaded(useCallback(async () => openRecord(shell, await fetchRecord(source)), [shell, source]));
}

/** To where a record is kept, if this device has a place there. */
export function wayBack(source: string): string | undefined {
  const [kind, id = ''] = source.split('/');
  if (kind === 'saved') return href('games');
  return kind === 'table' && visitTo(id) ? href('table', id) : undefined;
}

/** A locked table gives its records only to a token that has been there. */
function recordAt(table: string, number: number, token?: string): Promise<unknown> {
  return api(`${tablePath(table)}/record?game=${number}`, { token });
}

/** The source on a server that anybody could read this record from, if there is one. */
export async function publicSource(source: string): Promise<string | null> {
  const [, table = '', number = ''] = source.match(/^(?:table|saved)\/(.+)[/-](\d+)$/) ?? [];
  const isOpen = table !== '' && (await recordAt(table, Number(number)).catch(() => null));
  return isOpen ? `table/${table}/${number}` : null;
}

async function fetchRecord(source: string): Promise<unknown> {
  const [kind, subject = '', gameNumber = ''] = source.split('/');
  if (kind === 'table') return recordAt(subject, Number(gameNumber), visitTo(subject)?.token);
  if (kind === 'link') return unpack(subject);
  const saved = await savedGames.get(subject);
  if (!saved) throw new Refusal('no-such-game', message('missing'));
  return saved.record;
}
