/** "My games" as one file, to carry to another device. Puzzles, and a teacher's packs and classes, go with them. */

import * as z from 'zod';
import { parseTyped, placed, Refusal, type Text } from '#base';
import type { Pack } from '#engine';
import { MOST_PUPILS } from '#table';
import type { Kept } from '#ui';
import {
  dailyId,
  type PuzzleResult,
  SAVE_FORMAT,
  type SavedClass,
  type SavedDaily,
  type SavedGame,
  type SavedPack,
} from '../device/index.ts';
import { withinLength } from './length.ts';
import { message } from './messages/index.ts';
import { fromRecord, type OpenedRecord } from './saved-game.ts';

const LATEST_DATE = 8.64e15;
const MOST_POINTS = 99_999;
/** At up to three bytes each, these stay under the limit on a file that is read. */
const CHARACTERS_A_FILE = 10_000_000;

const stamp = z.object({ format: z.int().min(1) });
const items = z.array(z.unknown());
const envelope = z.object({
  myGames: items,
  packs: items.default([]),
  classes: items.default([]),
  puzzles: items.default([]),
  dailies: items.default([]),
});

const kept = z.object({ id: z.string().regex(/^[\w-]{1,80}$/), at: z.int().min(0).max(LATEST_DATE) });
const carriedMistake = z.object({
  event: z.int().min(1),
  cost: z.number().min(0).max(1),
  lapse: z.string().optional(),
  isRetired: z.boolean().optional(),
});
/** Results are left out. They are worked out again from each record, which is checked as any other is. */
const carriedGame = kept.extend({
  seat: z.int().min(0).nullable(),
  bots: z.array(z.string().nullable()),
  isPractice: z.boolean().optional(),
  mistakes: z.array(carriedMistake).optional(),
  record: z.unknown(),
});
const carriedPack = kept.extend({ pack: z.unknown() });
const carriedClass = kept.extend({
  name: z.string(),
  pupils: z.array(z.object({ given: z.string(), family: z.string() })).max(MOST_PUPILS),
  groups: z.array(z.array(z.string())),
});
const carriedPuzzle = kept.extend({ isSolved: z.boolean(), misses: z.int().min(0) });
const points = z.record(z.string().max(40), z.int().min(-MOST_POINTS).max(MOST_POINTS));
/** Its id follows from its game and date. */
const carriedDaily = kept.pick({ at: true }).extend({
  game: kept.shape.id,
  date: z.iso.date(),
  isLate: z.boolean(),
  points,
  par: points.optional(),
});

export interface Carried {
  readonly games: readonly SavedGame[];
  readonly packs: readonly SavedPack[];
  readonly classes: readonly SavedClass[];
  readonly puzzles: readonly PuzzleResult[];
  readonly dailies: readonly SavedDaily[];
}

/** What only a game can check. */
export interface Readers {
  record(input: unknown): Promise<OpenedRecord>;
  draft(input: unknown): Promise<Pack>;
}

/** One file or, for thousands of games, several: each must be small enough to be opened again. */
export function formatMyGames(
  { games, packs, classes, puzzles, dailies }: Carried,
  mostCharacters = CHARACTERS_A_FILE,
): string[] {
  const entries = [
    ...games.map((game) => ['myGames', carriedGame.parse(game)] as const),
    ...packs.map((pack) => ['packs', carriedPack.parse(pack)] as const),
    ...classes.map((each) => ['classes', carriedClass.parse(each)] as const),
    ...puzzles.map((puzzle) => ['puzzles', carriedPuzzle.parse(puzzle)] as const),
    ...dailies.map((daily) => ['dailies', carriedDaily.parse(daily)] as const),
  ];
  const files: Record<keyof typeof envelope.shape, string[]>[] = [];
  let room = 0;
  for (const [list, item] of entries) {
    const line = JSON.stringify(item);
    if (line.length > room) {
      files.push({ myGames: [], packs: [], classes: [], puzzles: [], dailies: [] });
      room = mostCharacters;
    }
    files.at(-1)?.[list].push(line);
    room -= line.length;
  }
  return files.map((file) => {
    const lists = Object.entries(file).map(([list, lines]) => `"${list}":[\n${lines.join(',\n')}\n]`);
    return `{"format":${SAVE_FORMAT},${lists.join(',')}}\n`;
  });
}

/** Anything else is taken for one record. */
export function isMyGames(content: unknown): boolean {
  const isObject = typeof content === 'object' && content !== null && !Array.isArray(content);
  return isObject && Object.keys(content).some((key) => key.trim().toLowerCase() === 'mygames');
}

/** Refuses the whole file at its first fault. */
export async function readMyGames(content: unknown, readers: Readers): Promise<Carried> {
  if (parseTyped(stamp, content).format > SAVE_FORMAT) throw new Refusal('newer-format', message('file.newer'));
  const { myGames, packs, classes, puzzles, dailies } = parseTyped(envelope, content);
  return {
    games: await readEach('game', myGames, async (unchecked) => {
      const { record, ...part } = parseTyped(carriedGame, unchecked);
      const opened = await readers.record(withinLength(record));
      if ((part.seat ?? 0) >= opened.record.players.length) throw new Refusal('malformed', message('file.noSuchSeat'));
      return fromRecord(opened, part);
    }),
    packs: await readEach('pack', packs, async (unchecked) => {
      const { pack, ...rest } = parseTyped(carriedPack, unchecked);
      return { format: SAVE_FORMAT, ...rest, pack: await readers.draft(pack) };
    }),
    classes: await readEach('class', classes, async (unchecked) => ({
      format: SAVE_FORMAT,
      ...parseTyped(carriedClass, unchecked),
    })),
    puzzles: await readEach('puzzle', puzzles, async (unchecked) => ({
      format: SAVE_FORMAT,
      ...parseTyped(carriedPuzzle, unchecked),
    })),
    dailies: await readEach('daily', dailies, async (unchecked) => {
      const daily = parseTyped(carriedDaily, unchecked);
      return { format: SAVE_FORMAT, id: dailyId(daily), ...daily };
    }),
  };
}

/** Of two with one id, the first stands. */
async function readEach<Item extends Kept>(
  kind: 'game' | 'pack' | 'class' | 'puzzle' | 'daily',
  list: readonly unknown[],
  read: (unchecked: unknown) => Promise<Item>,
): Promise<Item[]> {
  const byId = new Map<string, Item>();
  for (const [index, unchecked] of list.entries()) {
    const item = await withinLater(message(`file.${kind}`, { number: index + 1 }), () => read(unchecked));
    if (!byId.has(item.id)) byId.set(item.id, item);
  }
  return [...byId.values()];
}

/** As `within`, for work that is awaited. */
export function withinLater<Value>(place: Text, work: () => Promise<Value>): Promise<Value> {
  return work().catch((error) => Promise.reject(placed(place, error)));
}
