/** The routes that read a table, and change nothing. */
import * as z from 'zod';
import {
  artOf,
  catchUpFor,
  checkMayLook,
  type FinishedMatch,
  finishedMatch,
  type Key,
  recordsFor,
  resultLines,
  tableView,
} from '#table';
import type { Snapshot } from '../tables/index.ts';
import { type Call, type Endpoint, endpoint, keyIfAny, keyIn, type Services } from './endpoint.ts';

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

export function readingsOf({ tables }: Services): Endpoint[] {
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
      method: 'GET',
      url: '/api/tables/:id/catch-up',
      summary: "What the token's seat has missed at a slow table: its view of each phase since the last that it saw.",
      token: 'needed',
      output: z.looseObject({ from: z.unknown(), moments: z.array(z.looseObject({ view: z.unknown() })) }),
      answer: async (request) => catchUpFor((await look(request)).table, keyIn(request)),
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
  ];
}
