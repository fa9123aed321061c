import { utimesSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { hide } from '../../table/testing/sit-down.ts';
import { ok, outcomeOf } from '../testing/client.ts';
import { scratchFolder, serve } from '../testing/serve.ts';

test('the app may run only its own scripts, and nothing sends a phone to HTTPS', async () => {
  const { headers, body } = await (await serve()).client().call('GET', '');
  const policy = headers.get('content-security-policy');
  expect(body).toContain('<!doctype html>');
  expect(policy.split(';')).toEqual(
    expect.arrayContaining(["default-src 'self'", "object-src 'none'", "base-uri 'none'", "frame-ancestors 'self'"]),
  );
  expect(policy).not.toMatch(/script-src|unsafe-eval|upgrade-insecure-requests/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test("the owner's host name is not bound to HTTPS", async () => {
  const client = (await serve({ trustProxy: '127.0.0.1' })).client(null, { 'x-forwarded-proto': 'https' });
  expect((await client.call('GET', '')).headers.has('strict-transport-security')).toBe(false);
});

/** `fetch` would change some of the headers that matter here. */
const plainGet = (url, options) => new Promise((resolve, reject) => get(url, options, resolve).on('error', reject));

test('a new page with the size and date of the old one is sent', async () => {
  const app = scratchFolder();
  const date = new Date('1985-10-26');
  const { url } = await serve({ app });
  async function deployAndGet(page, headers) {
    writeFileSync(join(app, 'index.html'), page);
    utimesSync(join(app, 'index.html'), date, date);
    return plainGet(url, { headers });
  }
  const { etag } = (await deployAndGet('old')).resume().headers;
  const conditions = { 'if-modified-since': date.toUTCString(), ...(etag && { 'if-none-match': etag }) };
  expect(await text(await deployAndGet('new', conditions))).toBe('new');
});

const forwarded = { 'x-forwarded-for': '10.1.2.3' };

test.each([
  ['this machine', {}, {}, 200],
  ['a proxy', {}, forwarded, 404],
  ['a trusted proxy, whoever it says is asking', { trustProxy: '127.0.0.1' }, { 'x-forwarded-for': '127.0.0.1' }, 404],
  ['a proxy that passes on only the host name', {}, { host: 'games.example' }, 404],
  ['a named address', { metricsFrom: '127.0.0.1' }, { host: 'games.example' }, 200],
  ['a named range, behind a trusted proxy', { metricsFrom: '10.0.0.0/8', trustProxy: '127.0.0.1' }, forwarded, 200],
  ['another range, behind one', { metricsFrom: '10.9.0.0/16', trustProxy: '127.0.0.1' }, forwarded, 404],
  ['a proxy that is itself in a named range', { metricsFrom: '127.0.0.0/8' }, forwarded, 404],
])('/metrics, asked by %s', async (_, settings, headers, status) => {
  const { url } = await serve(settings);
  expect((await plainGet(`${url}metrics`, { headers })).resume().statusCode).toBe(status);
});

test.each([
  ['', 'no-cache'],
  ['assets/app-1a2b3c.css', 'public, max-age=31536000, immutable'],
  ['api/server', 'no-store'],
])('/%s is cached as "%s"', async (path, caching) => {
  expect((await (await serve()).client().call('GET', path)).headers.get('cache-control')).toBe(caching);
});

test.each(['..%2fserve.ts', 'assets/%2e%2e%2f%2e%2e%2fserve.ts', '%00', 'assets/gone.js'])(
  '/%s is no file of the app',
  async (path) => expect(outcomeOf(await (await serve()).client().call('GET', path))).toMatch(/^40[04] /),
);

test('/healthz says whether the database can be reached', async () => {
  const server = await serve();
  expect(await ok(server.client().call('GET', 'healthz'))).toEqual({ status: 'ok' });
  await server.store.sql.schema.alterTable('tables').renameTo('elsewhere').execute();
  expect(outcomeOf(await server.client().call('GET', 'healthz'))).toBe('503 unavailable');
});

test('/metrics counts tables, sockets, moves and refusals', async () => {
  const server = await serve();
  const { host, seats } = await server.gather();
  await (await seats[1].live()).move(hide(1));
  await host.move(hide(4));
  await host.move(hide(1));
  const { headers, body } = await server.client().call('GET', 'metrics');
  expect(headers.get('content-type')).toMatch('text/plain; version=0.0.4');
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      'paravent_tables 1',
      'paravent_sockets 1',
      'paravent_moves_total 2',
      'paravent_problems_total{code="malformed"} 1',
      expect.stringMatching(/^paravent_commit_seconds_count [1-9]/),
    ]),
  );
});

test('/api/docs is an OpenAPI document for a script, and a page for a browser', async () => {
  const server = await serve();
  const { openapi, info, paths, components } = await ok(server.client().call('GET', 'api/docs'));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((name) => `${name} ${path}`),
  );
  expect([openapi, info.version]).toEqual(['3.1.0', '1.2.3']);
  expect(routes.sort()).toEqual([
    'delete /api/tables/{id}',
    'delete /api/tables/{id}/notices',
    'get /api/codes/{code}',
    'get /api/server',
    'get /api/tables/{id}',
    'get /api/tables/{id}/art',
    'get /api/tables/{id}/catch-up',
    'get /api/tables/{id}/hint',
    'get /api/tables/{id}/live',
    'get /api/tables/{id}/notices',
    'get /api/tables/{id}/record',
    'get /api/tables/{id}/records',
    'get /api/tables/{id}/result',
    'get /api/tables/{id}/results',
    'get /healthz',
    'get /metrics',
    'post /api/tables',
    'post /api/tables/{id}/actions',
    'post /api/tables/{id}/bots',
    'post /api/tables/{id}/moves',
    'post /api/tables/{id}/seats',
    'post /api/tables/{id}/start',
    'put /api/tables/{id}/draft',
    'put /api/tables/{id}/notices',
  ]);
  expect(paths['/api/tables/{id}/moves'].post.requestBody.content['application/json'].schema.required).toEqual([
    'id',
    'phase',
    'move',
  ]);
  const { responses } = paths['/api/tables/{id}/hint'].get;
  const fieldsOf = (status) => responses[status].content['application/json'].schema.properties;
  expect(Object.keys(fieldsOf(200))).toEqual(['move', 'words', 'reason', 'text']);
  expect(Object.keys(fieldsOf('default').error.properties)).toEqual(['code', 'message', 'text']);
  expect(Object.keys(components.schemas)).toEqual(['guess.options', 'guess.move', 'guess.event']);

  const browser = server.client(null, { accept: 'text/html' });
  expect(await ok(browser.call('GET', 'api/docs'))).toContain('/api/tables/{id}/moves');
  expect((await ok(browser.call('GET', 'api/docs?json'))).paths).toEqual(paths);
});
