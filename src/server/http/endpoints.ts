/** The HTTP API, as one list that serves it and describes it. */
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import {
  artOf,
  carryOut,
  checkMayLook,
  checkOwner,
  type FinishedMatch,
  finishedMatch,
  hintQuestion,
  type Key,
  recordsFor,
  resultLines,
  type ServerInfo,
  type Step,
  type TableRequest,
  tableView,
} from '#table';
import {
  actionRequestSchema,
  bearerKey,
  botSchema,
  draftSchema,
  type Metrics,
  moveSchema,
  openingSchema,
  shareSchema,
  startSchema,
  textSchema,
} from '../common/index.ts';
import type { Limits } from '../limits/index.ts';
import type { Snapshot, Tables, Thinker } from '../tables/index.ts';
import type { Guards } from './guards.ts';

export interface Endpoint<Input = unknown> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly url: string;
  readonly summary: string;
  readonly token?: 'needed' | 'optional';
  /** The query of a GET, or else the body. */
  readonly input?: z.ZodType<Input>;
  readonly status?: number;
  /** Bytes, where it takes more than other requests. */
  readonly bodyLimit?: number;
  readonly output: z.ZodType;
  answer(request: FastifyRequest<{ Params: { id: string; code: string } }>, input: Input): Promise<unknown>;
}

export interface Services {
  readonly tables: Tables;
  readonly thinker: Thinker;
  readonly guards: Guards;
  readonly metrics: Metrics;
  readonly limits: Limits;
  infoFor(request: FastifyRequest): ServerInfo;
}

type Call = Parameters<Endpoint['answer']>[0];

const endpoint = <Input>(definition: Endpoint<Input>): Endpoint => definition;
const keyIn = ({ headers }: FastifyRequest) => bearerKey(headers.authorization);
const keyIfAny = (request: FastifyRequest) => (request.headers.authorization === undefined ? null : keyIn(request));
const done = z.object({});
const seated = z.object({ seat: z.int() });

const matchNumber = z.coerce.number().int().min(1).optional();
const whichGame = z.object({ game: matchNumber });
const whichView = z.object({
  match: matchNumber.describe('Describe this match, as its audience sees it unless the token plays in it.'),
  wall: z.stringbool().optional().describe('Add `wall`: every match of the heat, as its audience sees it.'),
});

const tableSchema = z.looseObject({
  status: z.enum(['lobby', 'playing', 'over']),
  phase: z.string().describe('New for each turn or phase. Send it back with a move.'),
  seat: z.int().nullable(),
  waitingFor: z.array(z.int()),
  deadline: z.number().nullable().describe('Milliseconds since 1970.'),
  view: z.unknown().describe("The game's view for this seat. `null` in the lobby."),
});

const recordSchema = z.object({
  format: z.int(),
  game: z.string(),
  players: z.array(z.string()),
  options: z.unknown(),
  events: z.array(z.unknown()),
});

export function endpointsOf({ tables, thinker, guards, metrics, limits, infoFor }: Services): Endpoint[] {
  async function submit<Reply>(request: Call, decide: (step: Step, key: Key) => Reply): Promise<Reply> {
    const key = keyIn(request);
    return (await tables.enter(request.params.id)).live.submit((step) => decide(step, key));
  }

  function ask(request: Call, asked: TableRequest): Promise<number | undefined> {
    return submit(request, (step, key) => carryOut(step, key, asked));
  }

  async function look(request: Call): Promise<Snapshot & { key: Key | null }> {
    const key = keyIfAny(request);
    const { snapshot } = await tables.enter(request.params.id);
    checkMayLook(snapshot.table, key);
    return { ...snapshot, key };
  }

  async function finished(request: Call, number?: number): Promise<FinishedMatch> {
    const { table, key } = await look(request);
    return finishedMatch(table, key, number);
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
    endpoint({
      method: 'GET',
      url: '/api/tables/:id',
      summary: "The table as the token's seat sees it, or else as the audience does.",
      token: 'optional',
      input: whichView,
      output: tableSchema,
      async answer(request, { match, wall }) {
        const { table, key, ...context } = await look(request);
        return tableView(table, { key, hasWall: wall }, context, match);
      },
    }),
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
      url: '/api/tables/:id/record',
      summary: "The record of the table's latest game, or of game N from 1. Refused while that game is being played.",
      token: 'optional',
      input: whichGame,
      output: recordSchema,
      answer: async (request, { game }) => (await finished(request, game)).record,
    }),
    endpoint({
      method: 'GET',
      url: '/api/tables/:id/result',
      summary:
        'The same game as it ended: its record, its result, who played, and the seat that the token is credited with.',
      token: 'optional',
      input: whichGame,
      output: z.looseObject({ number: z.int(), record: recordSchema, result: z.unknown(), seat: z.int().nullable() }),
      answer: (request, { game }) => finished(request, game),
    }),
    endpoint({
      method: 'GET',
      url: '/api/tables/:id/results',
      summary: 'Every game that has finished here, in brief: who played, their scores, and who won.',
      token: 'optional',
      output: z.object({ results: z.array(z.looseObject({ number: z.int(), heat: z.int(), game: z.string() })) }),
      async answer(request) {
        const { table, key } = await look(request);
        return { results: resultLines(table, key) };
      },
    }),
    endpoint({
      method: 'GET',
      url: '/api/tables/:id/records',
      summary: "Owner: every match's record, and who played. One who reads along gets those in play too.",
      token: 'needed',
      output: z.looseObject({ matches: z.array(z.looseObject({ number: z.int(), record: recordSchema })) }),
      answer: async (request) => recordsFor((await look(request)).table, keyIn(request)),
    }),
    endpoint({
      method: 'GET',
      url: '/api/tables/:id/art',
      summary: "The pictures of the table's pack, as `data:` addresses. They never change.",
      token: 'optional',
      output: z.record(z.string(), z.string()),
      answer: async (request) => artOf((await look(request)).table),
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
