import { setTimeout as delay } from 'node:timers/promises';
import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '#base';
import { tooManySockets } from '#table';
import { addressOf, type Guards } from '../http/index.ts';
import { message } from '../messages/index.ts';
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
  const connections = new Set<Connection>();
  const countByAddress = new Map<string, number>();
  metrics.gauge('sockets', 'Open sockets.', () => connections.size);

  function admit(socket: WebSocket, request: FastifyRequest<{ Params: { id: string } }>): void {
    const address = addressOf(request);
    const connection = new Connection(socket, request.params.id, services);
    connections.add(connection);
    const fromAddress = count(address, 1);
    socket.on('message', (data) => connection.receive(String(data)));
    // The library answers pings by itself, but they count as frames all the same.
    socket.on('ping', () => connection.countFrame());
    socket.on('pong', () => connection.heard());
    socket.on('close', () => {
      connections.delete(connection);
      count(address, -1);
      connection.closed();
    });
    if (connections.size > limits.maxSockets) connection.turnAway(tooManySockets('server', limits.maxSockets));
    else if (fromAddress > limits.maxSocketsPerAddress) {
      connection.turnAway(tooManySockets('address', limits.maxSocketsPerAddress));
    }
  }

  function count(address: string, change: number): number {
    const sockets = (countByAddress.get(address) ?? 0) + change;
    if (sockets > 0) countByAddress.set(address, sockets);
    else countByAddress.delete(address);
    return sockets;
  }

  const heartbeat = setInterval(
    () => {
      for (const connection of connections) connection.beat();
    },
    Math.min(limits.heartbeatSeconds * 1000, LONGEST_TIMER_MILLISECONDS),
  ).unref();

  await app.register(websocket, {
    options: { maxPayload: limits.maxMessageBytes },
    errorHandler(error, socket) {
      // For a client's mistake, the library has begun to close with the code that names it, such as 1009 for size.
      if (socket.readyState !== socket.OPEN) return;
      services.explain(error);
      socket.terminate();
    },
    async preClose() {
      clearInterval(heartbeat);
      // The plugin has stopped listening, so a client that dials from now on would be left hanging.
      app.server.on('upgrade', (_, socket) => socket.destroy());
      await Promise.all([...connections].map((connection) => connection.drain()));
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
    wsHandler: admit,
    handler() {
      throw new Refusal('not-a-socket', message('socket.noUpgrade'));
    },
  });
}
