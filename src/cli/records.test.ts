import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../base/json.ts';
import { Refusal } from '../base/refusal.ts';
import { decodeText } from '../base/text.ts';
import { findBot } from '../engine/bot.ts';
import { settleOptions } from '../engine/game.ts';
import { playOut } from '../engine/playout.ts';
import { formatRecord, replay } from '../engine/record.ts';
import { games } from '../entry/games.ts';
import { scratchFolder } from '../server/testing/serve.ts';
import { guess } from '../table/testing/guess.ts';
import { addRecordCommands } from './records.ts';
import { runHere } from './testing/here.ts';
import { paravent } from './testing/processes.ts';

const EVENTS = [
  { by: 'chance', type: 'first', seat: 1 },
  { by: 0, type: 'hide', number: 2 },
  { by: 1, type: 'hide', number: 3 },
  { by: 1, type: 'guess', number: 2 },
  { by: 0, type: 'guess', number: 1 },
  { by: 'clock', type: 'bell' },
];
const recordOf = (events, more) =>
  formatRecord({ format: 1, game: 'guess', players: ['Zoë', 'Ben'], options: {}, events, ...more });
const upTo = (length) => recordOf(EVENTS.slice(0, length));

/** What a command prints of a file with these contents. */
function run(command, contents, ...flags) {
  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, contents);
  return runHere(addRecordCommands, { games: [guess, ...games] }, [command, file, ...flags]);
}

test('replay prints the result of a game, finished or not', async () => {
  expect(await run('replay', upTo(6), '--json')).toBe('{"over":true,"scores":[0,1],"winners":[1],"detail":{}}\n');
  expect(await run('replay', upTo(6))).toBe('Zoë  0\nBen  1\nBen wins.\n');
  const level = recordOf(EVENTS.with(4, { ...EVENTS[4], number: 3 }));
  expect(await run('replay', level)).toBe('Zoë  1\nBen  1\nIt is a draw.\n');
  expect(await run('replay', upTo(3))).toMatch(/The game is not over.\n$/);
});

test("a player's name can't drive the terminal", async () => {
  expect(await run('replay', recordOf([], { players: ['\x1b[2J', 'Ben'] }))).not.toContain('\x1b');
});

test.each([
  ['0', 2],
  ['1', 3],
  ['audience', null],
])('replay --view %s prints what that viewer sees', async (viewer, mine) => {
  expect(JSON.parse(await run('replay', upTo(3), '--view', viewer, '--json'))).toMatchObject({ mine, hidden: null });
});

test.each([
  ['a byte-order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['accents apart from their letters', (text) => text.normalize('NFD')],
  ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a record saved with %s reads as a clean one does', async (_, save) => {
  expect(await run('replay', save(upTo(6)))).toBe('Zoë  0\nBen  1\nBen wins.\n');
});

test.each([
  ['replay', recordOf(EVENTS.toSpliced(3, 1)), [], /game.json: event 4: It is not your guess.$/],
  ['replay', Buffer.from(upTo(6), 'latin1'), [], /game.json: This is not UTF-8 text/],
  ['replay', upTo(6).slice(0, -20), [], /game.json: This is not JSON/],
  ['replay', upTo(6), ['--view', '2'], 'There is no seat 2'],
  ['replay', upTo(6), ['--view', 'all'], 'or "audience"'],
  ['suggest', upTo(0), ['--seat', '0'], 'a chance event is due'],
  ['suggest', upTo(3), ['--seat', '0'], 'waiting for seat 1, not seat 0'],
  ['suggest', upTo(3), ['--seat', '1', '--bot', 'genius'], 'no bot called "genius"'],
  ['suggest', upTo(5), ['--seat', '0'], 'nothing to play now'],
  ['suggest', upTo(6), ['--seat', '0'], 'The game is over'],
])('%s refuses bad input with its cause (%#)', (command, contents, flags, cause) =>
  expect(run(command, contents, ...flags)).rejects.toThrow(cause),
);

test("suggest gives the same event for the same view and seed, whatever the other seat's secret", async () => {
  async function suggestions(number) {
    const record = recordOf(EVENTS.slice(0, 3).with(1, { ...EVENTS[1], number }));
    const events = [];
    for (const seed of '12345678') events.push(await run('suggest', record, '--seat', '1', '--seed', seed, '--json'));
    return events;
  }
  const events = await suggestions(1);
  expect(new Set(events).size).toBeGreaterThan(1);
  expect(await suggestions(3)).toEqual(events);
});

const records = games.map((game) => {
  const options = settleOptions(game, game.schemas.options.parse({}), { players: 2, hasBots: false });
  const { events } = playOut(game, { options, bots: [0, 1].map(() => findBot(game, 'random').play), seed: 2 });
  return { format: 1, game: game.id, players: ['North', 'South'], options, events };
});

test.each(records)("suggest's event can be added to a $game record", async (record) => {
  const firstMove = record.events.findIndex(({ by }) => typeof by === 'number');
  const events = record.events.slice(0, firstMove);
  const event = JSON.parse(
    await run(
      'suggest',
      formatRecord({ ...record, events }),
      '--seat',
      `${record.game === 'borrowed-blueprint' ? 0 : record.events[firstMove].by}`,
      '--json',
    ),
  );
  expect(replay(games, { ...record, events: [...events, event] }).record.events.at(-1)).toEqual(event);
});

test.each(records)('a $game file with bytes or lines lost, changed or repeated is read or refused', (record) => {
  const clean = formatRecord(record);
  const edits = (part) =>
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(part, { maxLength: 2 })), { minLength: 1, maxLength: 3 });
  const edited = (parts, changes) =>
    changes.reduce((now, [at, lost, added]) => now.toSpliced(at % now.length, lost, ...added), parts);
  const lines = clean.split(/(?<=\n)/);
  const file = fc.oneof(
    edits(fc.nat(255)).map((changes) => Buffer.from(edited([...Buffer.from(clean)], changes))),
    edits(fc.constantFrom(...lines)).map((changes) => Buffer.from(edited(lines, changes).join(''))),
  );
  const isReadOrRefused = (bytes) => {
    try {
      const { game, states } = replay(games, parseJson(decodeText(bytes)));
      return game.result(states.at(-1)).scores.every(Number.isFinite);
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  fc.assert(fc.property(file, isReadOrRefused), { seed: 1, numRuns: 300 });
});

test('the command reads "-" as standard input, and bad input exits 1 with one line', async () => {
  const input = formatRecord({ ...records[0], events: records[0].events.slice(1) });
  expect(await paravent(['replay', '-', '--json'], input)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: standard input: event 1: .*\n$/),
  });
});
