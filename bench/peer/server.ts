/** boardgame.io's server as it comes, keeping its games in memory. With `--patches`, its `deltaState` option is on. */
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { peerBlueprints } from './blueprints.ts';

const { Server }: typeof import('boardgame.io/dist/types/packages/server.js') = createRequire(import.meta.url)(
  'boardgame.io/server',
);

const games = [{ ...peerBlueprints, deltaState: process.argv.includes('--patches') }];
// It has no setting for the address, but hands its port straight to `listen`.
const onLoopback = { host: '127.0.0.1', port: 0 } as unknown as number;
const { appServer } = await Server({ games, origins: [] }).run({ port: onLoopback });
// As long as Fastify's, so that the load never sends on a connection that is being closed.
appServer.keepAliveTimeout = 72_000;
console.log(JSON.stringify({ url: `http://127.0.0.1:${(appServer.address() as AddressInfo).port}/` }));
