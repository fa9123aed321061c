/** "My games" as one file, to carry to another device. */

import * as z from 'zod';
import { parseTyped, placed, Refusal, type Text } from '#base';
import { SAVE_FORMAT, type SavedGame } from '../device/index.ts';
import { withinLength } from './length.ts';
import { message } from './messages/index.ts';
import { fromRecord, type OpenedRecord } from './saved-game.ts';

const LATEST_DATE = 8.64e15;
/** At up to three bytes each, these stay under the limit on a file that is read. */
const CHARACTERS_A_FILE = 10_000_000;

const stamp = z.object({ format: z.int().min(1) });
const envelope = z.object({ myGames: z.array(z.unknown()) });

/** Results are left out. They are worked out again from each record, which is checked as any other is. */
const carried = z.object({
  id: z.string().regex(/^[\w-]{1,80}$/),
  at: z.int().min(0).max(LATEST_DATE),
  seat: z.int().min(0).nullable(),
  bots: z.array(z.string().nullable()),
  isPractice: z.boolean().optional(),
  record: z.unknown(),
});

/** One file or, for thousands of games, several: each must be small enough to be opened again. */
export function formatMyGames(games: readonly SavedGame[], mostCharacters = CHARACTERS_A_FILE): string[] {
  const files: string[][] = [];
  let room = 0;
  for (const { id, at, seat, bots, isPractice, record } of games) {
    const line = JSON.stringify({ id, at, seat, bots, isPractice, record });
    if (line.length > room) {
      files.push([]);
      room = mostCharacters;
    }
    files.at(-1)?.push(line);
    room -= line.length;
  }
  return files.map((lines) => `{"format":${SAVE_FORMAT},"myGames":[\n${lines.join(',\n')}\n]}\n`);
}

/** Anything else is taken for one record. */
export function isMyGames(content: unknown): boolean {
  const isObject = typeof content === 'object' && content !== null && !Array.isArray(content);
  return isObject && Object.keys(content).some((key) => key.trim().toLowerCase() === 'mygames');
}

/** Refuses the whole file at its first bad game. */
export async function readMyGames(
  content: unknown,
  open: (record: unknown) => Promise<OpenedRecord>,
): Promise<SavedGame[]> {
  if (parseTyped(stamp, content).format > SAVE_FORMAT) throw new Refusal('newer-format', message('file.newer'));
  const games = new Map<string, SavedGame>();
  for (const [index, unchecked] of parseTyped(envelope, content).myGames.entries()) {
    await withinLater(message('file.game', { number: index + 1 }), async () => {
      const { record, ...part } = parseTyped(carried, unchecked);
      const opened = await open(withinLength(record));
      if ((part.seat ?? 0) >= opened.record.players.length) throw new Refusal('malformed', message('file.noSuchSeat'));
      if (!games.has(part.id)) games.set(part.id, fromRecord(opened, part));
    });
  }
  return [...games.values()];
}

/** As `within`, for work that is awaited. */
export function withinLater<Value>(place: Text, work: () => Promise<Value>): Promise<Value> {
  return work().catch((error) => Promise.reject(placed(place, error)));
}
