/** Where a record comes from. A source is the rest of a route: `saved/<id>`, `table/<id>/<game>` or `link/<packed>`. */
import { useCallback } from 'react';
import { Refusal } from '#base';
import { type Art, type GameRecord, gameOf, readGame, replay, type Seat } from '#engine';
import { savedGames, useArt, visitTo } from '../device/index.ts';
import { api, href, isTransient, openRoom, type Shell, tablePath, useLoaded, useShell } from '../shell/index.ts';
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

/** The pictures that a record was played with, if this device or the record's table still has them. */
export function useRecordArt({ art }: GameRecord, source: string): Art {
  return useArt(
    art,
    useCallback(() => fetchArt(source), [source]),
  );
}

async function fetchArt(source: string): Promise<unknown> {
  const { table } = matchAt(source);
  const visit = visitTo(table);
  // A saved game may be from a file, or from a table that ran in this browser.
  if (!visit && !source.startsWith('table/')) return null;
  return api(`${tablePath(table)}/art`, { token: visit?.token }).catch((error) =>
    isTransient(error) ? Promise.reject(error) : null,
  );
}

/** The table and the match that a source may stand for. Both are empty if it can't. */
function matchAt(source: string): { table: string; number: string } {
  const [, table = '', number = ''] = source.match(/^(?:table|saved)\/(.+)[/-](\d+)$/) ?? [];
  return { table, number };
}

/** To where a record is kept, if this device has a place there. */
export function wayBack(source: string): string | undefined {
  const [kind, id = ''] = source.split('/');
  if (kind === 'saved') return href('games');
  return kind === 'table' && visitTo(id) ? href('table', id) : undefined;
}

/** The seat that this device played, in a game that it keeps. */
export async function ownSeatIn(source: string): Promise<Seat | null> {
  const [kind, id = ''] = source.split('/');
  return kind === 'saved' ? ((await savedGames.get(id))?.seat ?? null) : null;
}

/** A locked table gives its records only to a token that has been there. */
function recordAt(table: string, number: number, token?: string): Promise<unknown> {
  return api(`${tablePath(table)}/record?game=${number}`, { token });
}

/** The source on a server that anybody could read this record from, if there is one. */
export async function publicSource(source: string): Promise<string | null> {
  const { table, number } = matchAt(source);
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
