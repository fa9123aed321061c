import { asRefusal, type Problem, Refusal, randomText, secure } from '#base';
import { PASSING_PROBLEMS, type ServerInfo } from '#table';
import { message } from '../messages/index.ts';
import { loadWords } from './language.ts';

const PATIENCE_MILLISECONDS = 15_000;
/** Lets the server tell this page from the others behind one address, so that none can use up the limits of all. */
const DEVICE = randomText(12, secure);

interface Call {
  readonly method?: 'POST' | 'PUT' | 'DELETE';
  readonly token?: string | null;
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
  /** In milliseconds. */
  readonly patience?: number;
  /** Hears the server's time, to the second. */
  onDate?(date: number): void;
}

/** Calls the server beside this page. Every failure is a refusal with a sentence for the player. */
export async function api<Reply>(path: string, call: Call = {}): Promise<Reply> {
  const { method, token, body, headers, patience = PATIENCE_MILLISECONDS, onDate } = call;
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      'x-device': DEVICE,
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch(() => null);
  const date = response?.headers.get('date');
  if (date) onDate?.(Date.parse(date));
  const reply = response?.status === 204 ? {} : await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  if (!reply?.error?.message) throw new Refusal('unreachable', message('app.unreachable'));
  // The home page does not carry the words of a table's refusals. If they can't be had, the server's English stands.
  await Promise.allSettled([import('#table/messages'), loadWords('rest')]);
  throw asRefusal(reply.error);
}

/** A failure that says nothing against the request, which is worth sending again. */
export function isTransient({ code }: Problem): boolean {
  return code === 'unreachable' || PASSING_PROBLEMS.includes(code);
}

export function tablePath(id: string): string {
  return `tables/${encodeURIComponent(id)}`;
}

/** `null` on a static host, and offline. */
export function serverInfo(): Promise<ServerInfo | null> {
  return api<ServerInfo>('server').catch(() => null);
}
