/**
 * Stands in for `cloudflared tunnel`, and for Cloudflare's edge, all on loopback. It is written from their makers' docs.
 * Its network blocks UDP. A test steers it by the file `mode` in its folder, and it ends when that folder goes.
 */
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { parseArgs } from 'node:util';

const folder = dirname(process.argv[1]);
const mode = () => (existsSync(join(folder, 'mode')) ? readFileSync(join(folder, 'mode'), 'utf8') : process.exit());
const log = (level, words) => console.error(`${new Date().toISOString()} ${level} ${words}`);
const record = (run) => appendFileSync(join(folder, 'runs'), `${JSON.stringify({ pid: process.pid, ...run })}\n`);

const text = { type: 'string' };
const { values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    config: { ...text, default: join(homedir(), '.cloudflared/config.yml') },
    url: text,
    metrics: text,
    protocol: text,
    'grace-period': text,
    'no-autoupdate': { type: 'boolean' },
  },
});

log('INF', 'Requesting new quick Tunnel on trycloudflare.com...');
if (mode() === 'refused') {
  record({ startedAt: Date.now() });
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');
  process.exit(1);
}

const config = existsSync(flags.config) ? readFileSync(flags.config, 'utf8') : '';
const origin = new URL(config.match(/service: (\S+)/)?.[1] ?? flags.url);
const hostname = `quiet-harbour-lantern-${process.pid}.trycloudflare.test`;
const isConnected = () => flags.protocol === 'http2' && mode() !== 'waiting';
log('INF', `|  https://${hostname}  |`);
if (!isConnected()) log('ERR', 'Unable to establish connection with Cloudflare edge error="i/o timeout"');

/** Every test is on loopback, so a visitor says where they are in `X-Visitor`. */
function forwarded({ headers: { 'x-visitor': visitor = '198.51.100.1', ...headers } }) {
  return {
    ...headers,
    host: hostname,
    'cf-connecting-ip': visitor,
    'x-forwarded-for': [headers['x-forwarded-for'], visitor].filter(Boolean).join(','),
    'x-forwarded-proto': 'https',
  };
}

const edge = createServer((incoming, outgoing) => {
  if (!isConnected()) return outgoing.writeHead(530).end();
  if (process.env.TUNNEL_HELLO_WORLD) return outgoing.end('Congrats! You created a tunnel!');
  const onward = request(origin, { method: incoming.method, path: incoming.url, headers: forwarded(incoming) });
  onward.on('response', (answer) => pipeline(answer, outgoing.writeHead(answer.statusCode, answer.headers), () => {}));
  onward.on('error', () => outgoing.destroy());
  incoming.pipe(onward);
}).on('upgrade', (incoming, near) => {
  if (!isConnected()) return near.destroy();
  const far = connect(origin.port, origin.hostname);
  const headers = Object.entries(forwarded(incoming)).map(([name, value]) => `${name}: ${value}\r\n`);
  far.write(`GET ${incoming.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
  pipeline(near, far, near, () => {});
});

const metrics = createServer(({ url }, response) => {
  if (url === '/quicktunnel') response.end(JSON.stringify({ hostname }));
  else if (url === '/ready') response.writeHead(isConnected() ? 200 : 503).end('{}');
  else response.writeHead(404).end();
});

const { hostname: metricsHost, port: metricsPort } = new URL(`http://${flags.metrics}`);
await once(edge.listen(0, '127.0.0.1'), 'listening');
process.on('SIGTERM', () => mode() === 'deaf' || process.exit());
setInterval(mode, 500);
record({
  flags,
  variables: Object.keys(process.env),
  link: `https://${hostname}/`,
  edge: `http://127.0.0.1:${edge.address().port}/`,
});
metrics.listen(metricsPort, metricsHost);
