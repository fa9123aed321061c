/**
 * A port that only the tunnel is given. Every peer there is loopback, and may be anywhere. So a visitor is known by the
 * port that they came in at, and never by a header, which anybody could write.
 */
import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';

const tunnelled = new WeakSet<object>();

export function isTunnelled({ socket }: { readonly socket: object }): boolean {
  return tunnelled.has(socket);
}

export interface TunnelListener {
  readonly url: string;
  /** Takes no more connections, and waits for the server to end those that it has. */
  close(): Promise<unknown>;
}

/** Hands each connection to the server, so that routes, sockets and limits are the same on both ports. */
export async function listenForTunnel(server: HttpServer): Promise<TunnelListener> {
  // The options are those that an HTTP server gives its own connections.
  const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    tunnelled.add(socket);
    server.emit('connection', socket);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    close: () => once(listener.close(), 'close'),
  };
}
