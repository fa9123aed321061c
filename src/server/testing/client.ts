/** The HTTP API, as a script would use it. */
import { randomBytes } from 'node:crypto';
import type { TableView } from '../../table/index.ts';
import { type Live, openLive } from './live.ts';

export const newToken = () => randomBytes(20).toString('hex');

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  // biome-ignore lint/suspicious/noExplicitAny: whatever JSON came, for a test to pick at
  readonly body: any;
}

/** "200", or "409 late". */
export function outcomeOf({ status, body }: Answer): string {
  return status < 400 ? String(status) : `${status} ${body.error.code}`;
}

/** The body of an answer that must be a success. */
export async function ok(answer: Answer | Promise<Answer>): Promise<Answer['body']> {
  const { status, body } = await answer;
  if (status >= 400) throw new Error(`${status} ${JSON.stringify(body)}`);
  return body;
}

/** A body that is a string goes as it is, and any other as JSON. With a `null` token, the caller is the audience. */
export function clientOf(url: string, token: string | null = newToken(), headers: Record<string, string> = {}) {
  async function call(method: string, path: string, body?: unknown): Promise<Answer> {
    const response = await fetch(new URL(path, url), {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  }

  /** This token at one table. A move or draft is for the current phase, unless it names another. */
  function at(id: string) {
    const send = (method: string, route: string, body?: unknown) => call(method, `api/tables/${id}${route}`, body);
    const see = (): Promise<TableView> => ok(send('GET', ''));
    return {
      token,
      send,
      see,
      sit: (name: string) => send('POST', '/seats', { name }),
      start: () => send('POST', '/start'),
      act: (action: object) => send('POST', '/actions', { action }),
      move: async (move: unknown, { id = newToken(), phase }: { id?: string | number; phase?: string } = {}) =>
        send('POST', '/moves', { id, phase: phase ?? (await see()).phase, move }),
      draft: async (move: unknown, phase?: string) =>
        send('PUT', '/draft', { phase: phase ?? (await see()).phase, move }),
      live: (hello?: object): Promise<Live> => openLive(url, id, { ...hello, token }, headers),
    };
  }

  return { token, call, at };
}

export type Player = ReturnType<ReturnType<typeof clientOf>['at']>;

const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];

/** A table with its seats taken in order. The first player is the host. */
export async function gather(url: string, { players = 2, isStarted = true, split = false, ...opening } = {}) {
  const creator = clientOf(url);
  const { id, code }: { id: string; code: string } = await ok(
    creator.call('POST', 'api/tables', { game: 'guess', ...opening }),
  );
  const host = creator.at(id);
  if (split) await ok(host.act({ type: 'configure', split }));
  const seats = Array.from({ length: players }, (_, seat) => (seat === 0 ? host : clientOf(url).at(id)));
  for (const [seat, player] of seats.entries()) await ok(player.sit(NAMES[seat] ?? `Player ${seat}`));
  if (isStarted) await ok(host.start());
  return { id, code, host, seats, audience: clientOf(url, null).at(id) };
}

/** Rings every bell that is left, in every match. */
export async function finish(host: Player): Promise<void> {
  for (let table = await host.see(); table.status === 'playing'; table = await host.see()) {
    const unfinished = table.matches.find(({ status }) => status === 'playing');
    const { phase } = table.result ? await ok(host.send('GET', `?match=${unfinished?.number}`)) : table;
    await ok(host.act({ type: 'go-on', phase }));
  }
}
