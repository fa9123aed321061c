/**
 * Saves data in today's format, for every later version to open (src/entry/fixtures/fixtures.test.ts):
 *
 *   npm run build:node && npx tsx scripts/make-fixtures.ts src/entry/fixtures/format-N
 *
 * Run it once for each new format. The fixtures of a released format never change, so it refuses a folder that exists.
 */
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { at } from '../src/base/lists.ts';
import { seeded } from '../src/base/random.ts';
import { CLI, spawnServer } from '../src/cli/testing/processes.ts';
import { findGame } from '../src/engine/game.ts';
import { formatRecord } from '../src/engine/record.ts';
import { games } from '../src/entry/games.ts';
import { startPostgres } from '../src/server/store/testing/postgres.ts';
import { clientOf, ok, type Player } from '../src/server/testing/client.ts';

const [folder] = parseArgs({ allowPositionals: true }).positionals;
if (!folder) throw new Error('Name a new folder.');
mkdirSync(folder);

const save = (name: string, text: string) => writeFileSync(join(folder, name), text);
const run = (...words: string[]) => execFileSync(process.execPath, [CLI, ...words], { encoding: 'utf8' });
const random = seeded('fixtures');
const server = await spawnServer(['--data', folder, '--bot-pace', '100']);
const tables: object[] = [];

async function open(game: string, names: readonly string[], options = {}) {
  const tokens = names.map((_, seat) => `the-token-of-seat-${seat}-in-the-fixtures`);
  const { id } = await ok(clientOf(server.url, at(tokens, 0)).call('POST', 'api/tables', { game, options }));
  const seats = tokens.map((token) => clientOf(server.url, token).at(id));
  for (const [seat, name] of names.entries()) await ok(at(seats, seat).sit(name));
  const host = at(seats, 0);
  let lastMove: object | undefined;

  async function move(seat: number, made: unknown): Promise<void> {
    const request = { id: random.int(1e9), phase: (await host.see()).phase, move: made };
    await ok(at(seats, seat).send('POST', '/moves', request));
    lastMove = { seat, request };
  }

  async function playUntil(isDone: (phase: string) => boolean): Promise<void> {
    for (let table = await host.see(); table.status === 'playing' && !isDone(table.phase); table = await host.see()) {
      const seat = at(table.waitingFor, 0);
      await move(seat, findGame(games, game).randomMove((await at(seats, seat).see()).view, random));
    }
  }

  /** Notes what each player sees now. A later version may show more, and may give the table another code. */
  async function keep(name: string): Promise<void> {
    const views = await Promise.all(seats.map((player) => player.see()));
    tables.push({ name, id, tokens, lastMove, views: views.map(({ code: _, view: __, ...lasting }) => lasting) });
  }

  return { id, host, seats, move, playUntil, keep };
}

async function finished(game: string, table: Awaited<ReturnType<typeof open>>): Promise<void> {
  await table.playUntil(() => false);
  save(`${game}.json`, formatRecord(await ok(table.host.send('GET', '/record'))));
  save(`${game}.result.json`, run('replay', join(String(folder), `${game}.json`), '--json'));
  await table.keep(`a finished game of ${game}`);
}

const act = async (player: Player, action: object) => ok(player.act(action));

{
  const table = await open('blueprints', ['Ada', 'Zoë']);
  await ok(table.host.start());
  await finished('blueprints', table);
}
{
  const table = await open('borderlords', ['Ada', 'Ben', 'Cy']);
  await ok(table.host.start());
  await finished('borderlords', table);
}
{
  const table = await open('borrowed-blueprint', ['Ada', 'Ben', 'Cy'], { talk: 'typed' });
  await ok(table.host.start());
  await table.playUntil((phase) => phase === '1:1.build');
  await act(at(table.seats, 1), { type: 'lend', to: 2 });
  await table.move(0, { type: 'say', text: 'Put A in B2.' });
  await table.move(0, { type: 'slip', team: 0, piece: null });
  await table.move(0, { type: 'forfeit', piece: 'C' });
  await table.playUntil((phase) => phase === '1:1.check');
  await table.move(0, { type: 'overrule', slip: 0 });
  await finished('borrowed-blueprint', table);
}
{
  const table = await open('blueprints', ['Ada', 'Ben', 'Cy']);
  await ok(table.host.start());
  await act(table.host, { type: 'end' });
  await act(table.host, { type: 'remove', person: 3 });
  await act(table.host, { type: 'choose', game: 'borderlords', options: { seconds: 120 } });
  await act(table.host, { type: 'add-bot', level: 'easy' });
  await act(table.host, { type: 'chat', text: 'Another game? 🎲' });
  await ok(table.host.start());
  await table.move(0, { type: 'place', meeples: { wheat: 2, oil: 3 } });
  await ok(at(table.seats, 1).draft({ type: 'place', meeples: { oil: 1 } }));
  await act(table.host, { type: 'pause' });
  await table.keep('a second game, paused with a bot, a lock and a draft');
}
{
  const table = await open('borrowed-blueprint', ['Ada', 'Ben']);
  await ok(clientOf(server.url).at(table.id).act({ type: 'queue', name: 'Cy' }));
  await act(table.host, { type: 'configure', hints: true, locked: true });
  await act(table.host, { type: 'pass-host', person: 2 });
  await table.keep('a lobby');
}
{
  const table = await open('borrowed-blueprint', ['Ada', 'Ben', 'Cy', 'Di']);
  await ok(table.host.start());
  await act(at(table.seats, 3), { type: 'leave' });
  for (const name of ['Eve', 'Flo']) await act(clientOf(server.url).at(table.id), { type: 'join', name });
  while ((await table.host.see()).phase !== '1:2.build') {
    await act(table.host, { type: 'go-on', phase: (await table.host.see()).phase });
  }
  await table.move(0, { type: 'slip', team: 1, piece: 'A' });
  await act(clientOf(server.url).at(table.id), { type: 'claim', name: 'Ben' });
  await act(table.host, { type: 'pause' });
  await table.keep('a leaver, two latecomers and a claim');
}

await server.stop('SIGTERM');
rmSync(join(folder, 'paravent.lock'));
save('tables.json', JSON.stringify(tables));
save(
  'defaults.json',
  JSON.stringify(Object.fromEntries(games.map(({ id, schemas }) => [id, schemas.options.parse({})]))),
);
save('backup.jsonl', run('backup', '-', '--data', folder));

const postgres = await startPostgres();
const database = await postgres.newDatabase();
run('restore', join(folder, 'backup.jsonl'), '--database', database);
const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', database]).toString();
await postgres.close();
// Without comments and psql's own commands, any client can run it.
save('postgres.sql', dump.replace(/^(--.*|\\.*)?\n/gm, ''));
execFileSync('npx', ['biome', 'format', '--write', folder]);
