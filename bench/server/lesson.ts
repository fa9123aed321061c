/** A class of forty at Borrowed Blueprint, in ten teams that type. */
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { at, range } from '../../src/base/lists.ts';
import { pick, type Random } from '../../src/base/random.ts';
import { CLASSIC } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import { builderOf, directorOf } from '../../src/games/borrowed-blueprint/rules/teams.ts';
import type { View } from '../../src/games/borrowed-blueprint/rules/view.ts';
import { clientOf, gather, ok } from '../../src/server/testing/client.ts';

export const PUPILS = 40;
export const ROUNDS = 6;
/** For each team, in each round. */
const MOVES = 30;
const MESSAGES = 20;
const PLACES = ['top left corner', 'bottom right corner', 'top row, on the right', 'middle of the left edge'];

/** A socket that reads only its answers. One that kept the table would be the slower end, and more so each round. */
async function connect(url: string, id: string, token: string | null) {
  const socket = new WebSocket(new URL(`api/tables/${id}/live`, url));
  await once(socket, 'open');
  const ask = (frame: object) =>
    new Promise<void>((resolve, reject) => {
      socket.removeAllListeners('message').send(JSON.stringify(frame));
      socket.on('message', (data) => {
        const text = String(data);
        if (text.startsWith('{"type":"error"')) reject(new Error(text));
        else if (!text.startsWith('{"type":"patch"')) resolve();
      });
    });
  await ask({ token });
  return { ask, close: () => socket.terminate() };
}

export async function openLesson(url: string, random: Random, spectators = 0) {
  const options = { talk: 'typed', readSeconds: null, buildSeconds: null };
  const { id, host, seats } = await gather(url, { game: 'borrowed-blueprint', players: PUPILS, options } as object);
  const devices = [...seats, ...range(spectators).map(() => clientOf(url))];
  const sockets = await Promise.all(devices.map(({ token }) => connect(url, id, token)));
  const clue = () => ({ type: 'say', text: `Put ${pick(CLASSIC.pieces, random)} in the ${pick(PLACES, random)}.` });
  const move = () => ({ type: 'move', piece: pick(CLASSIC.pieces, random), cell: pick(CLASSIC.cells, random) });
  let requests = 0;

  /** Answers how many were sent. Each has been acknowledged. */
  async function send(senders: readonly number[], times: number, phase: unknown, made: () => object): Promise<number> {
    for (const seat of range(times).flatMap(() => senders)) {
      await at(sockets, seat).ask({ type: 'move', id: requests++, phase, move: made() });
    }
    return times * senders.length;
  }

  async function goOn(): Promise<void> {
    await ok(host.act({ type: 'go-on', phase: (await host.see()).phase }));
    await Promise.all(sockets.map(({ ask }) => ask({ type: 'ping' })));
  }

  return {
    id,
    token: host.token,
    async beginRound(round: number) {
      await goOn();
      const { phase, view } = await host.see();
      const holders = (job: typeof directorOf) => (view as View).teams.map((team) => job(team, round));
      return {
        talk: () => send(holders(directorOf), MESSAGES, phase, clue),
        build: () => send(holders(builderOf), MOVES, phase, move),
        async end(): Promise<void> {
          for (const _ of ['build', 'check']) await goOn();
        },
      };
    },
    close(): void {
      for (const socket of sockets) socket.close();
    },
  };
}
