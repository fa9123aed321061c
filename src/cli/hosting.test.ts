import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../server/limits/index.ts';
import { clientOf, outcomeOf } from '../server/testing/client.ts';
import { scratchFolder } from '../server/testing/serve.ts';
import { addHostingCommands } from './hosting.ts';
import { spawnServer } from './testing/processes.ts';

afterEach(() => vi.unstubAllEnvs());

/** The `serve` command, once it has read these variables and words. It serves nothing. */
function serveWith(variables = {}, ...words) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addHostingCommands(program, {});
  const serve = program.commands.find((command) => command.name() === 'serve').action(() => {});
  program.parse(['serve', ...words], { from: 'user' });
  return serve;
}

const { options } = serveWith();
const SAMPLES = { '--public-url': 'https://example.org/games', '--log-level': 'warn' };

test.each(options.map(({ long, required }) => [long, required]))('%s is also a variable', (flag, hasValue) => {
  const value = SAMPLES[flag] ?? '97';
  const byFlag = serveWith({}, flag, ...(hasValue ? [value] : [])).opts();
  expect(byFlag).not.toEqual(serveWith().opts());
  const variable = `PARAVENT${flag.slice(1).replaceAll('-', '_').toUpperCase()}`;
  expect(serveWith({ [variable]: hasValue ? value : '1' }).opts()).toEqual(byFlag);
});

test.each([
  ['PARAVENT_NO_RATE_LIMIT', '0'],
  ['PARAVENT_NO_RATE_LIMIT', 'false'],
  ['PARAVENT_CREATE_KEY', ''],
  ['PARAVENT_PORT', ''],
])('%s=%s changes nothing', (variable, value) => {
  const usual = serveWith().opts();
  expect(serveWith({ [variable]: value }).opts()).toEqual(usual);
});

test('a flag wins over its variable, and a bad variable is named', () => {
  expect(serveWith({ PARAVENT_PORT: '1' }, '--port', '2').opts().port).toBe(2);
  expect(() => serveWith({ PARAVENT_PORT: 'eighty' })).toThrow('PARAVENT_PORT');
});

test('the help begins with what a host needs, and ends with the limits', () => {
  const [, first, limits] = serveWith()
    .helpInformation()
    .match(/^Options:(.*?)^More settings:.*^Limits:(.*)/ms);
  const flagsIn = (text) => text.match(/(?<=^ {2})--[\w-]+/gm);
  expect(flagsIn(first)).toEqual([
    '--port',
    '--host',
    '--data',
    '--database',
    '--share',
    '--public-url',
    '--create-key',
  ]);
  expect(flagsIn(limits)).toHaveLength(Object.keys(LIMITS).length);
});

test("the manual lists every flag, and every limit's default", () => {
  const manual = readFileSync('docs/hosting/settings.md', 'utf8');
  for (const option of options) {
    expect(manual).toContain(`| \`${option.long}\` | ${LIMITS[option.attributeName()]?.usual ?? ''}`);
  }
});

test('a real process takes its settings from variables, lifts only its rate limits, and logs JSON', async () => {
  vi.stubEnv('PARAVENT_DATA', scratchFolder());
  for (const name of ['NO_RATE_LIMIT', 'MAX_REQUESTS_PER_MINUTE', 'MAX_NESTING']) vi.stubEnv(`PARAVENT_${name}`, '1');
  const server = await spawnServer([]);
  onTestFinished(() => server.stop());

  const client = clientOf(server.url);
  const make = async (more) => outcomeOf(await client.call('POST', 'api/tables', { game: 'blueprints', ...more }));
  expect([await make(), await make(), await make({ options: {} })]).toEqual(['201', '201', '400 too-deep']);

  await server.stop('SIGTERM');
  const lines = (await server.log).match(/^{.*/gm).map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: 'info', msg: 'table made', game: 'blueprints' }));
});
