import type { Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../base/refusal.ts';
import { addressOf } from '../http/allowance.ts';
import type { Guards } from '../http/guards.ts';
import { Connection, type SocketServices } from './connection.ts';

/** How long clients get to answer our closing of their sockets. */
const FAREWELL_MILLISECONDS = 1000;
const LONGEST_TIMER_MILLISECONDS = 2 ** 31 - 1;

const LIVE_SUMMARY =
  'A WebSocket. Send `{token}`, or `{}` for the audience, and get the table and then a JSON Patch for each change.';
const LIVE_RESPONSE = { 101: { description: 'The socket is open.', type: 'null' } };

/** Serves `/api/tables/:id/live`. */
export async function serveSockets(app: FastifyInstance, guards: Guards, services: SocketServices): Promise<void> {
  const { limits, metrics } = services;
  const connections = new Map<WebSocket, Connection>();
  const countByAddress = new Map<string, number>();
  metrics.gauge('sockets', 'Open sockets.', () => connections.size);

  /** Shared by every socket, since closures for each would be a tenth of its weight. */
  const listeners: Record<string, (this: WebSocket, data: unknown) => void> = {
    message(data) {
      connections.get(this)?.receive(String(data));
    },
    // The library answers pings by itself, but they count as frames all the same.
    ping() {
      connections.get(this)?.countFrame();
    },
    pong() {
      connections.get(this)?.heard();
    },
    // The library has already begun to close with the code that names the client's mistake, such as 1009 for size.
    error() {},
    close() {
      const connection = connections.get(this);
      if (!connection) return;
      connections.delete(this);
      const left = (countByAddress.get(connection.address) ?? 0) - 1;
      if (left > 0) countByAddress.set(connection.address, left);
      else countByAddress.delete(connection.address);
      connection.closed();
    },
  };

  function admit(socket: WebSocket, wire: Writable, tableId: string, address: string): void {
    const connection = new Connection(socket, wire, address, tableId, services);
    const fromAddress = (countByAddress.get(address) ?? 0) + 1;
    connections.set(socket, connection);
    for (const [event, listener] of Object.entries(listeners)) socket.on(event, listener);
    countByAddress.set(address, fromAddress);
    if (connections.size > limits.maxSockets) connection.turnAway(tooMany('This server', limits.maxSockets));
    else if (fromAddress > limits.maxSocketsPerAddress) {
      connection.turnAway(tooMany('Your address', limits.maxSocketsPerAddress));
    }
  }

  const heartbeat = setInterval(
    () => {
      for (const connection of connections.values()) connection.beat();
    },
    Math.min(limits.heartbeatSeconds * 1000, LONGEST_TIMER_MILLISECONDS),
  ).unref();

  await app.register(websocket, {
    options: { maxPayload: limits.maxMessageBytes },
    async preClose() {
      clearInterval(heartbeat);
      // The plugin has stopped listening, so a client that dials from now on would be left hanging.
      app.server.on('upgrade', (_, socket) => socket.destroy());
      await Promise.all([...connections.values()].map((connection) => connection.drain()));
      const allClosed = new Promise((resolve) => app.websocketServer.close(resolve));
      await Promise.race([allClosed, delay(FAREWELL_MILLISECONDS, null, { ref: false })]);
      for (const socket of app.websocketServer.clients) socket.terminate();
    },
  });

  app.route<{ Params: { id: string } }>({
    method: 'GET',
    url: '/api/tables/:id/live',
    config: { swaggerTransform: ({ url }) => ({ url, schema: { summary: LIVE_SUMMARY, response: LIVE_RESPONSE } }) },
    async onRequest(request) {
      await guards.countRequest(request);
      guards.checkOrigin(request);
    },
    // A socket lasts for hours. Left alone, it would hold on to the request and the reply that opened it, through the
    // reply's listener and the plugin's, and they weigh more than it does.
    async preHandler(request, reply) {
      if (request.ws) reply.raw.detachSocket(request.socket);
    },
    wsHandler(socket, request) {
      socket.removeAllListeners('error');
      admit(socket, request.socket, request.params.id, addressOf(request));
    },
    handler() {
      throw new Refusal(
        'not-a-socket',
        'This is a WebSocket. If you opened one, a proxy has dropped its Upgrade header.',
      );
    },
  });
}

function tooMany(who: string, limit: number): Refusal {
  return new Refusal('rate-limited', `${who} has reached its limit of ${limit} sockets.`);
}
