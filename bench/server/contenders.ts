/**
 * The two servers, and four players for each. The players speak each protocol over a bare WebSocket and do no more
 * than keep their view, so that the load costs little and both are driven alike.
 */
import { EventEmitter, once } from 'node:events';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { Ctx } from 'boardgame.io';
import jsonPatch from 'fast-json-patch';
import { WebSocket } from 'ws';
import { at, range, sum } from '../../src/base/lists.ts';
import { pick, type Random } from '../../src/base/random.ts';
import { randomText } from '../../src/base/secure.ts';
import { launch, type ServerProcess, spawnServer } from '../../src/cli/testing/processes.ts';
import { legalMoves } from '../../src/games/blueprints/rules/moves.ts';
import type { View } from '../../src/games/blueprints/rules/view.ts';
import { clientOf, gather, ok } from '../../src/server/testing/client.ts';
import type { TableView } from '../../src/table/index.ts';
import type { ServerFrame } from '../../src/table/protocol/protocol.ts';
import { type PeerState, peerMoves } from '../peer/blueprints.ts';

const SEATS = 4;
export const BUILT = join(import.meta.dirname, '../../dist/bench');

export interface LoadTable {
  /** Plays any legal move, and resolves when all four seats have it. */
  move(): Promise<void>;
  isOver(): boolean;
  /** All that its sockets have read, with the WebSocket's own framing. */
  bytes(): number;
  close(): void;
}

export interface Contender<Table = LoadTable> {
  /** `runner` is the command that runs a script, and `data` a folder for its store. */
  start(runner: readonly string[], data: string): Promise<ServerProcess>;
  openTable(url: string, random: Random): Promise<Table>;
}

/** A table's sockets. `hear` is given each message, and may answer it. */
async function connect(url: URL, hear: (seat: number, text: string, socket: WebSocket) => void, count = SEATS) {
  const news = new EventEmitter();
  const wires: Socket[] = [];
  const sockets = range(count).map((seat) => {
    const socket = new WebSocket(url);
    socket.on('upgrade', (response) => wires.push(response.socket));
    socket.on('close', (code) => {
      throw new Error(`The server closed a socket, with ${code}.`);
    });
    return socket.on('message', (data) => {
      hear(seat, String(data), socket);
      news.emit('message');
    });
  });
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  return {
    send: (seat: number, text: string) => at(sockets, seat).send(text),
    until: (isSo: () => boolean) =>
      new Promise<void>((resolve) => {
        const check = () => isSo() && news.off('message', check) && resolve();
        news.on('message', check);
        check();
      }),
    bytes: () => sum(wires.map(({ bytesRead }) => bytesRead)),
    close() {
      for (const socket of sockets) socket.removeAllListeners('close').terminate();
    },
  };
}

export const paravent: Contender<LoadTable & { ping(seat: number): Promise<void> }> = {
  // Finished tables stay, as the peer's do, so that none leaves while memory is being measured.
  start: (runner, data) => spawnServer(['--data', data, '--no-rate-limit', '--table-idle-seconds', '3600'], runner),

  openTable,
};

/** More than four people are split into matches of four, in order. Those who have the wall come after them. */
export async function openTable(url: string, random: Random, { people = SEATS, walls = 0, settings = {} } = {}) {
  const opening = { game: 'blueprints', players: people, split: people > SEATS, ...settings };
  const { id, seats } = await gather(url, opening as object);
  const hellos = [
    ...seats.map(({ token }) => ({ token })),
    ...range(walls).map(() => ({ tv: true, wall: people > SEATS })),
  ];
  const tables: TableView[] = [];
  let acknowledged: unknown;
  let pongs = 0;
  function hear(device: number, text: string): void {
    const frame: ServerFrame = JSON.parse(text);
    if (frame.type === 'table') tables[device] = frame.table;
    else if (frame.type === 'patch') jsonPatch.applyPatch(at(tables, device), frame.patch);
    else if (frame.type === 'ack') acknowledged = frame.id;
    else if (frame.type === 'pong') pongs++;
    else throw new Error(text);
  }
  const { send, until, ...line } = await connect(new URL(`api/tables/${id}/live`, url), hear, hellos.length);
  for (const [device, hello] of hellos.entries()) send(device, JSON.stringify(hello));
  await until(() => hellos.every((_, device) => tables[device]?.players.every(({ isConnected }) => isConnected)));
  return {
    ...line,
    id,
    isOver: () => tables.some(({ status }) => status === 'over'),
    ping(seat: number): Promise<void> {
      const before = pongs;
      send(seat, JSON.stringify({ type: 'ping' }));
      return until(() => pongs > before);
    },
    move(match = 0): Promise<void> {
      const own = tables.slice(match * SEATS, (match + 1) * SEATS);
      const { phase, waitingFor } = at(own, 0);
      const seat = at(waitingFor, 0);
      const move = pick(legalMoves(at(own, seat).view as View), random);
      const id = randomText(12, random);
      send(match * SEATS + seat, JSON.stringify({ type: 'move', id, phase, move }));
      return until(() => acknowledged === id && own.every((table) => table.phase !== phase));
    },
  };
}

interface PeerView {
  readonly G: PeerState;
  readonly ctx: Ctx;
  readonly _stateID: number;
}

/** Socket.IO's packets: 0 opens, 2 is a ping, 40 joins a namespace and 42 is an event. */
const JOIN = '40/blueprints,';
const EVENT = '42/blueprints,';

export const boardgameIo = (...flags: string[]): Contender => ({
  start: (runner) => launch([...runner, join(BUILT, 'bench/peer/server.js'), ...flags]),

  async openTable(url, random) {
    const post = (path: string, body: object) => ok(clientOf(url, null).call('POST', `games/blueprints/${path}`, body));
    const { matchID } = await post('create', { numPlayers: SEATS });
    const credentials: string[] = [];
    for (const seat of range(SEATS)) {
      const player = await post(`${matchID}/join`, { playerID: String(seat), playerName: `Player ${seat}` });
      credentials.push(player.playerCredentials);
    }
    const views: PeerView[] = [];
    const address = new URL('socket.io/?EIO=4&transport=websocket', url);
    const { send, until, ...line } = await connect(address, (seat, text, socket) => {
      if (text.startsWith(EVENT)) {
        const [type, , ...news] = JSON.parse(text.slice(EVENT.length));
        if (type === 'sync') views[seat] = news[0].state;
        else if (type === 'update') views[seat] = news[0];
        else if (type === 'patch') jsonPatch.applyPatch(at(views, seat), news[2]);
      } else if (text.startsWith(JOIN)) {
        socket.send(EVENT + JSON.stringify(['sync', matchID, String(seat), credentials[seat], SEATS]));
      } else socket.send(text === '2' ? '3' : JOIN);
    });
    await until(() => credentials.every((_, seat) => views[seat]));
    return {
      ...line,
      isOver: () => at(views, 0).ctx.gameover !== undefined,
      move() {
        const seat = at(views, 0).ctx.playOrderPos;
        const { G, ctx, _stateID } = at(views, seat);
        const { move, args } = pick(peerMoves(G, ctx), random);
        const payload = { type: move, args, playerID: String(seat), credentials: credentials[seat] };
        send(seat, EVENT + JSON.stringify(['update', { type: 'MAKE_MOVE', payload }, _stateID, matchID, String(seat)]));
        return until(() => views.every((view) => view._stateID > _stateID));
      },
    };
  },
});
