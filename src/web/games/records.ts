/** Where a record comes from. A source is the rest of a route: `saved/<id>`, `table/<id>/<game>` or `link/<packed>`. */
import { useCallback } from 'react';
import { findGame } from '../../engine/game.ts';
import { randomText, secure } from '../../engine/random.ts';
import { type GameRecord, gameOf, type Replay, replay } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import { decodeText, parseJson } from '../../engine/text.ts';
import type { Room } from '../../ui/room.ts';
import { api } from '../api.ts';
import { SAVE_FORMAT, savedGames } from '../device/shelves.ts';
import { openRoom, type Shell, useShell } from '../shell.ts';
import { useLoaded } from '../useLoaded.ts';
import { say } from '../wording.ts';

export interface OpenedRecord extends Replay {
  readonly room: Room;
}

/** Checks a record from anywhere, and loads its game. */
async function openRecord(shell: Shell, input: unknown): Promise<OpenedRecord> {
  const room = await openRoom(shell, findGame(shell.boxes, gameOf(input)).id);
  return { room, ...replay([room.game], input) };
}

/** `undefined` while it loads. */
export function useRecord(source: string): OpenedRecord | undefined {
  const shell = useShell();
  return useLoaded(useCallback(async () => openRecord(shell, await fetchRecord(source)), [shell, source]));
}

async function fetchRecord(source: string): Promise<unknown> {
  const [kind, subject = '', gameNumber = ''] = source.split('/');
  if (kind === 'table') return api(`tables/${encodeURIComponent(subject)}/record?game=${Number(gameNumber)}`);
  if (kind === 'link') return unpack(subject);
  const saved = await savedGames.get(subject);
  if (!saved) throw new Refusal('no-such-game', say.games.missing);
  return saved.record;
}

/** Checks a record from a file, keeps it in "My games", and answers its source. */
export async function keepFile(shell: Shell, file: File): Promise<string> {
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    const { game, record, states } = await openRecord(shell, parseJson(text));
    const id = randomText(10, secure);
    const unseated = { seat: null, bots: [], sharedScore: null };
    await savedGames.put({
      format: SAVE_FORMAT,
      id,
      at: Date.now(),
      record,
      result: game.result(states.at(-1)),
      ...unseated,
    });
    return `saved/${id}`;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${file.name}: ${error.message}`) : error;
  }
}

/** A source that holds the whole record, so that its link needs no server. */
export async function packedSource(record: GameRecord): Promise<string> {
  const packed = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `link/${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

async function unpack(packed: string): Promise<unknown> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
  } catch {
    throw new Refusal('malformed', say.games.brokenLink);
  }
}
