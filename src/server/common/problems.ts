/** What a client is told when something goes wrong, and what the log is told. */
import { asProblem, type Problem, Refusal } from '#base';
import { Fault, serversMistake } from '#table';

/** Any other refusal is the rules' answer to a well-formed move: 422. */
const CODES_BY_STATUS = {
  400: 'malformed not-json too-deep bad-request bad-name bad-message bad-pack unknown-game unknown-level unknown-service',
  401: 'bad-token',
  403: 'host-only not-seated locked unadmitted removed no-hints chat-closed muted needs-key wrong-origin',
  404: 'not-found no-such-table no-such-code no-such-game no-such-person',
  409: `late id-reused out-of-turn not-now started not-started still-playing paused closed full name-taken seated locked-in
        not-locked bot-playing no-clock needs-presence player-count newer-format too-many-events too-many-steps`,
  413: 'too-large',
  426: 'not-a-socket',
  429: 'rate-limited',
  500: 'internal damaged',
  503: 'unavailable',
};

const STATUSES = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) =>
    codes.split(/\s+/).map((code) => [code, Number(status)] as const),
  ),
);

export function statusFor({ code }: Problem): number {
  return STATUSES.get(code) ?? 422;
}

export function problemOf(error: unknown): Problem {
  return asProblem(error instanceof Refusal || error instanceof Fault ? error : serversMistake());
}

/**
 * An error as the log may show it. A game's or a parser's message can quote a card or a clue, so only the system's and
 * the database's are kept. Stack frames say the rest.
 */
export function withoutSecrets(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const code = 'code' in error ? error.code : undefined;
  const isSafe = error instanceof Fault || 'syscall' in error || 'severity' in error || error.name === 'SqliteError';
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length).match(/^\s+at .*/gm);
  return {
    type: error.name,
    code,
    message: isSafe ? error.message : undefined,
    frames: frames?.map((frame) => frame.trim()),
    cause: error.cause === undefined ? undefined : withoutSecrets(error.cause),
  };
}
