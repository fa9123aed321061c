import * as z from 'zod';
import { carryOut, checkOwner, hintQuestion, type Key, type Step, type TableRequest } from '#table';
import {
  actionRequestSchema,
  botSchema,
  draftSchema,
  moveSchema,
  openingSchema,
  shareSchema,
  startSchema,
  textSchema,
} from '../common/index.ts';
import { type Call, type Endpoint, endpoint, keyIn, type Services } from './endpoint.ts';
import { noticesOf } from './notices.ts';
import { readingsOf } from './readings.ts';

const done = z.object({});
const seated = z.object({ seat: z.int() });

export function endpointsOf(services: Services): Endpoint[] {
  const { tables, thinker, guards, metrics, limits, infoFor } = services;

  async function submit<Reply>(request: Call, decide: (step: Step, key: Key) => Reply): Promise<Reply> {
    const key = keyIn(request);
    return (await tables.enter(request.params.id)).live.submit((step) => decide(step, key));
  }

  function ask(request: Call, asked: TableRequest): Promise<number | undefined> {
    return submit(request, (step, key) => carryOut(step, key, asked));
  }

  return [
    endpoint({
      method: 'POST',
      url: '/api/tables',
      summary: 'Make a table. The caller is its host, and has no seat yet.',
      token: 'needed',
      input: openingSchema,
      status: 201,
      bodyLimit: limits.maxMessageBytes + limits.maxPackBytes,
      output: z.object({ id: z.string(), code: z.string() }),
      async answer(request, opening) {
        await guards.checkNewTable(request);
        const { id, code } = await tables.create(keyIn(request), opening);
        request.log.info({ game: opening.game }, 'table made');
        return { id, code };
      },
    }),
    endpoint({
      method: 'GET',
      url: '/api/codes/:code',
      summary: 'Find a table by its short code, in any letter case.',
      output: z.object({ id: z.string() }),
      answer: async (request) => ({ id: await guards.tryCode(request, () => tables.idOf(request.params.code)) }),
    }),
    ...readingsOf(services),
    ...noticesOf(services),
    endpoint({
      method: 'DELETE',
      url: '/api/tables/:id',
      summary: 'Owner: delete the table and its games.',
      token: 'needed',
      output: done,
      async answer(request) {
        await submit(request, (step, key) => checkOwner(step.table, key));
        await tables.delete(request.params.id);
      },
    }),
    endpoint({
      method: 'POST',
      url: '/api/tables/:id/seats',
      summary: 'Take the next seat, or learn the one that this token already has.',
      token: 'needed',
      input: z.object({ name: z.string() }),
      output: seated,
      answer: async (request, { name }) => ({
        seat: await ask(request, { type: 'action', action: { type: 'sit', name } }),
      }),
    }),
    endpoint({
      method: 'POST',
      url: '/api/tables/:id/bots',
      summary: 'Host: seat a bot. With an `id`, it is safe to send again.',
      token: 'needed',
      input: botSchema,
      output: seated,
      answer: async (request, { id, level }) => ({
        seat: await ask(request, { type: 'action', id, action: { type: 'add-bot', level } }),
      }),
    }),
    endpoint({
      method: 'POST',
      url: '/api/tables/:id/start',
      summary: 'Host: start a game or a rematch.',
      token: 'needed',
      input: startSchema,
      output: done,
      async answer(request, { id, phase }) {
        await ask(request, { type: 'action', id, action: { type: 'start', phase } });
      },
    }),
    endpoint({
      method: 'POST',
      url: '/api/tables/:id/moves',
      summary: 'Make a move. It is stored before the answer, and sending it again changes nothing.',
      token: 'needed',
      input: moveSchema,
      output: done,
      async answer(request, move) {
        await ask(request, { type: 'move', ...move });
        metrics.moves.inc();
      },
    }),
    endpoint({
      method: 'PUT',
      url: '/api/tables/:id/draft',
      summary: 'Save what this seat has so far. It is played if the bell rings.',
      token: 'needed',
      input: draftSchema,
      output: done,
      answer: (request, draft) => ask(request, { type: 'draft', ...draft }),
    }),
    endpoint({
      method: 'POST',
      url: '/api/tables/:id/actions',
      summary: "Anything but a move: chat, seating, the host's controls. With an `id`, it is safe to send again.",
      token: 'needed',
      input: actionRequestSchema,
      output: done,
      async answer(request, asked) {
        await ask(request, { type: 'action', ...asked });
      },
    }),
    endpoint({
      method: 'GET',
      url: '/api/tables/:id/hint',
      summary: "A bot's move for the token's seat, at a table that allows hints.",
      token: 'needed',
      input: z.object({ level: z.string().optional() }),
      output: z.object({
        move: z.unknown(),
        words: z.string().nullable(),
        reason: z.string().nullable(),
        text: textSchema,
      }),
      answer: async (request, { level }) =>
        thinker.hint(await submit(request, (step, key) => hintQuestion(step, key, level || undefined)), keyIn(request)),
    }),
    endpoint({
      method: 'GET',
      url: '/api/server',
      summary: 'Where other devices can reach the app, and whether making a table needs a key.',
      output: z.object({ addresses: z.array(z.string()), needsKey: z.boolean(), share: shareSchema.optional() }),
      answer: async (request) => infoFor(request),
    }),
  ];
}
