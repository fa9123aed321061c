import { expect, test } from 'vitest';
import { damaged, expectReadOrRefused } from '../../base/testing/fuzz.ts';
import { playGame } from '../../engine/play-game.ts';
import { replay } from '../../engine/record.ts';
import { room } from '../../games/borderlords/ui/room.tsx';
import { teaching } from '../../games/borrowed-blueprint/ui/editor/teaching.tsx';
import { readGames } from './files.ts';
import { MOST_EVENTS } from './length.ts';
import { formatMyGames } from './my-games-file.ts';
import { pack, unpack } from './replay-link.ts';
import { fromRecord } from './saved-game.ts';

const open = async (record) => ({ room, ...replay([room.game], record) });
const readers = { record: open, draft: async (input) => teaching.readDraft(input) };
const readAll = (content) => readGames(new File([content], 'mine.json'), readers);
const read = async (content) => (await readAll(content)).games;
const format = (games, most) => formatMyGames({ games, packs: [], classes: [], puzzles: [], dailies: [] }, most);

const MISTAKES = [{ event: 14, cost: 0.25, lapse: 'thin', isRetired: true }];
const GAMES = [{ seat: 0, isPractice: true }, { seat: 1, mistakes: MISTAKES }, { seat: null }].map((part, seed) => {
  const played = playGame(room.game, { bots: ['random', 'random'], seed });
  return fromRecord({ room, ...played }, { id: `table-${seed}`, at: 1000 + seed, bots: [null, 'easy'], ...part });
});
const [TEXT] = format(GAMES);

test.each([
  ['as it was written', TEXT],
  ['with a mark and Windows line ends', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['from before there were packs', JSON.stringify({ format: 2, myGames: JSON.parse(TEXT).myGames })],
  ['as UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['with a game in it twice', format([...GAMES, { ...GAMES[0], seat: 1 }])[0]],
])('an export gives back every game: %s', async (_, content) => {
  expect(await read(content)).toEqual(GAMES);
});

test.each([
  [TEXT.slice(0, -40), 'This is not JSON'],
  [TEXT.replace('"format":2', '"format":3'), 'It is from a newer Paravent'],
  [TEXT.replace('"id":"table-1"', '"id":"a/b"'), 'game 2: "id" can\'t be "a/b"'],
  [format([{ ...GAMES[0], seat: 2 }])[0], 'game 1: "seat" is not one of the record’s seats'],
  [TEXT.replace('"type":"roll-off"', '"type":"cheat"'), 'game 1: event 1:'],
])('a bad export is refused with its cause (%#)', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(`mine.json: ${cause}`);
});

test('an export too large for one file is shared out among several', async () => {
  const files = format(GAMES, TEXT.length * 0.8);
  expect(await Promise.all(files.map(read))).toEqual([GAMES.slice(0, 2), GAMES.slice(2)]);
});

test('a record with too many events is refused unplayed', async () => {
  const record = { ...GAMES[0].record, events: Array(MOST_EVENTS + 1).fill(null) };
  await expect(read(JSON.stringify(record))).rejects.toThrow('over 100,000 events');
  await expect(read(format([{ ...GAMES[0], record }])[0])).rejects.toThrow('game 1: This record has over');
  await expect(unpack(await pack({ events: record.events.fill({ type: 'bell' }) }))).rejects.toThrow('over 100,000');
});

test('a file over the limit is refused unread', async () => {
  const unreadable = { name: 'film.mp4', size: 2 ** 30 };
  await expect(readGames(unreadable, readers)).rejects.toThrow('film.mp4: This is larger than the limit');
});

const UNFINISHED = { ...teaching.blank(), cards: [{ name: '', cells: { A: 'B2' } }] };
const CLASS = { format: 2, id: 'c', at: 5, name: '5B', pupils: [{ given: 'No', family: '7' }], groups: [['No']] };
const PUZZLE = { format: 2, id: 'blueprints_last-die_easy_3', at: 6, isSolved: true, misses: 1 };
const DAILY = {
  format: 2,
  id: 'daily-raft-2026-03-29',
  at: 7,
  game: 'raft',
  date: '2026-03-29',
  isLate: false,
  points: { logs: 40, words: -3 },
  par: { logs: 50, words: -9 },
};
const withPack = (pack) => ({
  games: [],
  packs: [{ format: 2, id: 'p', at: 4, pack }],
  classes: [CLASS],
  puzzles: [PUZZLE],
  dailies: [DAILY],
});

test('an export carries classes, puzzle and daily results, and packs that are not yet finished', async () => {
  expect(await readAll(formatMyGames(withPack(UNFINISHED))[0])).toEqual({ ...withPack(UNFINISHED), isRecord: false });
});

test('numbers that were saved as text are read, in every list', async () => {
  const [text] = formatMyGames({ ...withPack(UNFINISHED), games: GAMES });
  expect(await readAll(text.replace(/":(-?[\d.]+)/g, '":"$1"'))).toEqual(await readAll(text));
});

test.each([
  [{ scene: 'https://example.com/cat.png' }, /pack 1: It must be a PNG/],
  [{ pieces: null }, /pack 1: "pieces"/],
  [{ cards: [{ name: '', cells: { A: 'F6' } }] }, /pack 1: .*F6/],
])('a pack that the editor could not have made is refused (%#)', async (change, cause) => {
  await expect(readAll(formatMyGames(withPack({ ...UNFINISHED, ...change }))[0])).rejects.toThrow(cause);
});

test.each([
  ['"date":"2026-03-29"', '"date":"2026-02-30"', '"date"'],
  ['"logs":40', '"logs":1e300', 'logs'],
])('a daily result that is not one is refused (%#)', async (good, bad, cause) => {
  const text = formatMyGames(withPack(UNFINISHED))[0].replace(good, bad);
  await expect(readAll(text)).rejects.toThrow(new RegExp(`daily result 1: .*${cause}`));
});

test('a puzzle result that is not one is refused', async () => {
  const text = formatMyGames(withPack(UNFINISHED))[0].replace('"misses":1', '"misses":-1');
  await expect(readAll(text)).rejects.toThrow('puzzle 1: "misses"');
});

test('an export with any one part changed is refused, or gives what can be exported again', () => {
  const [game] = GAMES.slice(1);
  const brief = { ...game, record: { ...game.record, events: game.record.events.slice(0, 16) } };
  const good = JSON.parse(formatMyGames({ ...withPack(UNFINISHED), games: [brief] })[0]);
  return expectReadOrRefused(damaged(good), async (changed) => {
    const carried = await readAll(JSON.stringify(changed));
    await expect(readAll(formatMyGames(carried)[0])).resolves.toEqual(carried);
  });
});
