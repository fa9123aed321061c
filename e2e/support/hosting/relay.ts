import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { PLAIN_HOST } from '../server.ts';

/** Stands between a browser and the server, as a network does, and fails as one does: without a word. */
export async function startRelay(server) {
  const sockets = new Set();
  let passes = { up: true, down: true };

  const relay = createServer((near) => {
    const far = connect(server.port, '127.0.0.1');
    for (const [from, to, way] of [
      [near, far, 'up'],
      [far, near, 'down'],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => passes[way] && to.write(bytes));
      from.on('close', () => passes[way] && to.end());
      from.on('error', () => {});
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  function cut() {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  return {
    url: `http://${PLAIN_HOST}:${relay.address().port}/`,
    /** Drops every byte, or only the server's answers, and closes nothing. */
    stall({ up = false } = {}) {
      passes = { up, down: false };
    },
    /** Connections that lost bytes are of no more use, but new ones work. */
    mend() {
      cut();
      passes = { up: true, down: true };
    },
    close() {
      cut();
      relay.close();
    },
  };
}
