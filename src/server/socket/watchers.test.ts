import { expect, test } from 'vitest';
import { guess } from '../../table/testing/guess.ts';
import { hide } from '../../table/testing/sit-down.ts';
import { ok } from '../testing/client.ts';
import { serve } from '../testing/serve.ts';

test("a game whose view fails closes that table's sockets, and the move that led there still counts", async () => {
  const view = (state, viewer) => (state.hidden.includes(null) ? guess.view(state, viewer) : null.stage);
  const server = await serve({ games: [{ ...guess, view }] });
  const [broken, sound] = [await server.gather(), await server.gather()];
  const lives = [await broken.audience.live(), await broken.host.live(), await sound.host.live()];
  for (const seat of broken.seats) await ok(seat.move(hide(1), { phase: '1:hide' }));
  expect([await lives[0].closed, await lives[1].closed]).toEqual([4400, 4400]);
  expect((await lives[2].move(hide(2))).type).toBe('ack');
});
