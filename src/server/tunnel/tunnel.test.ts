import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { inWords } from '../../base/index.ts';
import { hide } from '../../table/testing/sit-down.ts';
import { message } from '../messages/index.ts';
import { clientOf, ok, outcomeOf } from '../testing/client.ts';
import { scratchFolder, serve } from '../testing/serve.ts';
import { installStandIn } from './testing/stand-in.ts';

afterEach(() => vi.unstubAllEnvs());

const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 20 });
const makeTable = async (client) => outcomeOf(await client.call('POST', 'api/tables', { game: 'guess' }));
const infoFor = (client) => ok(client.call('GET', 'api/server'));

/** Unlike `fetch`, this can send any `Host`. */
const statusOf = (url, headers = {}) =>
  once(get(url, { headers }), 'response').then(([response]) => response.resume().statusCode);

async function shared(mode, { times, ...settings } = {}) {
  const standIn = installStandIn(mode);
  onTestFinished(standIn.remove);
  const news = [];
  const tunnel = { onNews: (item) => news.push(item), times: { poll: 20, firstRest: 20, ...times } };
  const server = await serve({ tunnel, ...settings });
  let heard = 0;
  return {
    server,
    standIn,
    news,
    nextNews: async () => (await until(() => news.length > heard)) && news[heard++],
    visitor: (address, headers) => clientOf(standIn.latest().edge, undefined, { 'x-visitor': address, ...headers }),
  };
}

async function opened(settings) {
  const sharing = await shared('connected', settings);
  expect(await sharing.nextNews()).toMatchObject({ status: 'open' });
  return sharing;
}

test('there is no link while the tunnel has only printed one, and then a friend plays by it', async () => {
  const { server, standIn, news, nextNews, visitor } = await shared('waiting');
  const { link, flags } = await until(standIn.latest);
  await expect.poll(() => statusOf(`http://${flags.metrics}/quicktunnel`), { timeout: 30_000 }).toBe(200);
  const { id, host } = await server.gather({ players: 1, isStarted: false });
  expect(await infoFor(server.client())).toMatchObject({ addresses: [], share: { status: 'connecting', link: null } });
  expect(news).toEqual([]);

  standIn.turn('connected');
  expect(await nextNews()).toEqual({ status: 'open', link, isNew: false });
  expect(await infoFor(server.client())).toMatchObject({ addresses: [link], share: { status: 'open', link } });
  const friend = visitor('203.0.113.7', { origin: new URL(link).origin }).at(id);
  await ok(friend.sit('Ben'));
  await ok(host.start());
  await (await friend.live()).move(hide(2));
  expect((await host.see()).waitingFor).toEqual([0]);
});

test('a tunnel that never connects is reported once, and in the end is started again', async () => {
  const { server, standIn, news } = await shared('waiting', { times: { patience: 50, giveUp: 1500 } });
  await until(() => standIn.runs().length > 1);
  expect(news).toEqual([{ status: 'down', link: null, reason: expect.stringContaining('is not connected') }]);
  expect(await infoFor(server.client())).toMatchObject({ addresses: [], share: { status: 'down', link: null } });
  expect(() => process.kill(standIn.runs()[0].pid, 0)).toThrow('ESRCH');
  expect(await makeTable(server.client())).toBe('201');
});

test("a start that fails gives its reason without the log's look-alike address, and is tried again", async () => {
  const { standIn, news, nextNews } = await shared('refused');
  expect((await nextNews()).reason).toBe(
    'cloudflared has stopped: failed to request quick Tunnel: Post "…": no such host',
  );
  await until(() => standIn.runs().length > 1);
  standIn.turn('connected');
  expect(await nextNews()).toEqual({ status: 'open', link: standIn.latest().link, isNew: false });
  expect(news).toHaveLength(2);
});

test('a tunnel that loses its connection is left to find it, and keeps its link', async () => {
  const { server, standIn, nextNews } = await opened();
  const { link } = standIn.latest();
  standIn.turn('waiting');
  expect(await nextNews()).toMatchObject({ status: 'down', link: null });
  expect((await infoFor(server.client())).addresses).toEqual([]);
  standIn.turn('connected');
  expect(await nextNews()).toEqual({ status: 'open', link, isNew: false });
});

test('when the tunnel dies in mid-game, play goes on beside it, and a friend comes back by a new link', async () => {
  const { server, standIn, nextNews, visitor } = await opened();
  const { id, host } = await server.gather({ players: 1, isStarted: false });
  const friend = visitor('203.0.113.7').at(id);
  await ok(friend.sit('Ben'));
  await ok(host.start());
  const [near, far] = [await host.live(), await friend.live()];

  standIn.kill();
  await far.closed;
  expect(await nextNews()).toMatchObject({ status: 'down', link: null });
  await near.move(hide(2));

  expect(await nextNews()).toEqual({ status: 'open', link: standIn.runs()[1].link, isNew: true });
  expect(await clientOf(standIn.latest().edge, friend.token).at(id).see()).toMatchObject({ seat: 1, waitingFor: [1] });
});

test("the host's own cloudflared settings neither lead visitors elsewhere nor are touched", async () => {
  const home = scratchFolder();
  const [folder, rules] = [join(home, '.cloudflared'), 'ingress:\n  - service: http://127.0.0.1:1\n'];
  mkdirSync(folder);
  writeFileSync(join(folder, 'config.yml'), rules);
  vi.stubEnv('HOME', home).stubEnv('TUNNEL_HELLO_WORLD', 'true').stubEnv('PARAVENT_CREATE_KEY', 'open sesame');

  const { server, standIn, visitor } = await opened();
  expect(await makeTable(visitor('203.0.113.7'))).toBe('201');
  const { flags, variables } = standIn.latest();
  expect(flags).toMatchObject({ 'no-autoupdate': true, metrics: expect.stringMatching(/^127\.0\.0\.1:/) });
  expect(variables).not.toContain('PARAVENT_CREATE_KEY');
  await server.close();
  expect([readdirSync(folder), readFileSync(join(folder, 'config.yml'), 'utf8')]).toEqual([['config.yml'], rules]);
});

test('closing ends even a program that will not stop, and is no news', async () => {
  const { server, standIn, news } = await opened();
  standIn.turn('deaf');
  await server.close();
  const { pid, flags } = standIn.latest();
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 10_000);
  expect([existsSync(flags.config), news.length]).toEqual([false, 1]);
});

test.each([
  ['no proxy is trusted', undefined],
  ['a proxy on loopback is trusted', '127.0.0.1'],
])('each visitor has limits of their own, and no header buys more, when %s', async (_, trustProxy) => {
  const limits = { maxNewTablesPerHour: 1, maxSocketsPerAddress: 1, maxWrongCodesPerHour: 1 };
  const { server, visitor } = await opened({ trustProxy, limits });
  const { id } = await server.gather();
  const posing = { 'cf-connecting-ip': '192.0.2.9', 'x-forwarded-for': '192.0.2.9', 'x-device': 'another' };
  const guess = async (client, code) => outcomeOf(await client.call('GET', `api/codes/${code}`));

  for (const [first, same] of [
    ['203.0.113.7', '203.0.113.7'],
    ['203.0.113.8', '::ffff:203.0.113.8'],
    ['2001:db8:1::1', '2001:db8:1::2'],
    ['2001:db8:2::1', '2001:db8:2::2'],
  ]) {
    const [one, again] = [visitor(first), visitor(same, posing)];
    expect([await makeTable(one), await makeTable(again)]).toEqual(['201', '429 rate-limited']);
    expect([await guess(one, 'AAAAA'), await guess(again, 'AAAAE')]).toEqual(['404 no-such-code', '429 rate-limited']);
    await one.at(id).live();
    await expect(again.at(id).live()).rejects.toThrow('1013');
  }
  const onTheLan = server.client(undefined, { 'cf-connecting-ip': '192.0.2.10', 'x-device': 'another' });
  expect(await makeTable(onTheLan)).toBe('429 rate-limited');
});

test.each([
  ['a server on a LAN', { host: '0.0.0.0' }],
  ['one that trusts loopback', { publicUrl: 'http://192.168.1.5:3000/', trustProxy: '127.0.0.1' }],
])('%s gives visitors no addresses, no metrics and no way round its key', async (_, settings) => {
  const { server, standIn, visitor } = await opened({
    metricsFrom: '127.0.0.1,203.0.113.7',
    createKey: 'k',
    ...settings,
  });
  const { link, edge, flags } = standIn.latest();
  expect((await infoFor(server.client())).addresses).toEqual([link, ...server.addresses]);
  expect(await statusOf(`${server.url}metrics`)).toBe(200);

  expect((await infoFor(visitor('203.0.113.7'))).addresses).toEqual([link]);
  expect(await statusOf(`${edge}metrics`, { 'x-visitor': '203.0.113.7' })).toBe(404);
  expect(await makeTable(visitor('203.0.113.7'))).toBe('403 needs-key');
  // Even if Cloudflare were to pass a request on with none of its own headers.
  expect((await infoFor(clientOf(flags.url))).addresses).toEqual([link]);
  expect(await statusOf(`${flags.url}/metrics`, { host: 'localhost' })).toBe(404);
  expect(JSON.stringify(server.log)).not.toContain('203.0.113.7');
});

test("another site's page opens no socket through the tunnel, whatever host it claims", async () => {
  const { server, visitor } = await opened({ trustProxy: '127.0.0.1' });
  const { id } = await server.gather();
  const page = visitor('203.0.113.7', { origin: 'https://other.example', 'x-forwarded-host': 'other.example' });
  await expect(page.at(id).live()).rejects.toThrow('403');
});

test('a program that may not be run is refused, and leaves no file behind', async () => {
  const [programs, temporary, data] = [scratchFolder(), scratchFolder(), scratchFolder()];
  writeFileSync(join(programs, 'cloudflared'), '');
  vi.stubEnv('PATH', programs).stubEnv('TMPDIR', temporary);
  await expect(serve({ data, tunnel: { onNews() {} } })).rejects.toThrow('could not start it (EACCES)');
  expect(readdirSync(temporary)).toEqual([]);
});

test.each([
  ['darwin', 'brew install cloudflared'],
  ['win32', 'winget install --id Cloudflare.cloudflared'],
  ['linux', 'https://pkg.cloudflare.com'],
])('on %s, a missing program is to be had by %s', (platform, way) => {
  expect(inWords(message('share.missing', { platform }))).toContain(way);
});
