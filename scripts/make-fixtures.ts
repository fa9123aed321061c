/**
 * Saves a server's data in today's format, for every later version to open (src/entry/fixtures/fixtures.test.ts):
 *
 *   npm run build:node && npx tsx scripts/make-fixtures.ts src/entry/fixtures/format-N
 *
 * The fixtures of a release never change, so it refuses a folder that exists. Put later additions in `format-N-NAME`.
 */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, spawnServer } from '../src/cli/testing/processes.ts';
import { formatRecord } from '../src/engine/record.ts';
import { games } from '../src/entry/games.ts';
import { startPostgres } from '../src/server/store/testing/postgres.ts';
import { ok } from '../src/server/testing/client.ts';
import {
  comingsAndGoings,
  evening,
  finishedGames,
  homework,
  lesson,
  lobby,
  secondGame,
  slowGame,
} from './fixtures/scenes.ts';
import { stageAt } from './fixtures/stage.ts';

const OLDER = join(import.meta.dirname, '../src/entry/fixtures/format-1-bots');

const [folder] = parseArgs({ allowPositionals: true }).positionals;
if (!folder) throw new Error('Name a new folder.');
mkdirSync(folder);

const save = (name: string, text: string) => writeFileSync(join(folder, name), text);
const run = (...words: string[]) => execFileSync(process.execPath, [CLI, ...words], { encoding: 'utf8' });

copyFileSync(join(OLDER, 'paravent.db'), join(folder, 'paravent.db'));
const pushService = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
await once(pushService, 'listening');
const origin = `http://127.0.0.1:${(pushService.address() as AddressInfo).port}`;
const server = await spawnServer(['--data', folder, '--bot-pace', '100', '--push-hosts', origin]);
const stage = stageAt(server.url);

const [older, ...spare] = JSON.parse(readFileSync(join(OLDER, 'tables.json'), 'utf8'));
for (const { id } of spare) await ok(stage.visit(id).host.send('DELETE', ''));
await slowGame(stage.visit(older.id), `${origin}/send`);
for (const [game, { host }] of Object.entries(await finishedGames(stage))) {
  save(`${game}.json`, formatRecord(await ok(host.send('GET', '/record'))));
  save(`${game}.result.json`, run('replay', join(folder, `${game}.json`), '--json'));
}
for (const scene of [secondGame, lobby, comingsAndGoings, evening, lesson, homework]) await scene(stage);

await server.stop('SIGTERM');
pushService.close();
rmSync(join(folder, 'paravent.lock'));
save('tables.json', JSON.stringify(stage.kept));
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
