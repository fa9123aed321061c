import * as z from 'zod';
import { findNamed, parse, parseTyped, Refusal, respell, within } from '#base';
import { checkPlayerCount, findGame, type Game, type GameEvent } from './game.ts';
import { message } from './messages/index.ts';
import type { Spell } from './spells.ts';

export const RECORD_FORMAT = 1;

/** One game, finished or not. It replays with no seed, no clock and no referee. */
export interface GameRecord<Options = unknown, Event = GameEvent> {
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  readonly players: readonly string[];
  readonly options: Options;
  readonly events: readonly Event[];
  /** For each seat that changed hands or joined late: who had it, in order. */
  readonly spells?: readonly Spell[];
  /** The id of the pack's pictures that it was played with. It replays without them. */
  readonly art?: string;
}

const stamp = z.object({ format: z.int().min(1) });

const envelope = z.object({
  game: z.string(),
  players: z.array(z.string()),
  options: z.unknown().optional(),
  events: z.array(z.unknown()),
  spells: z.array(z.object({ seat: z.int().min(0), name: z.string(), from: z.int().min(1) })).optional(),
  art: z.string().max(64).optional().catch(undefined),
});

/** The format is read first, because a newer one may have any other shape. Other keys are allowed, for notes. */
function readEnvelope(input: unknown): z.infer<typeof envelope> {
  const { format } = parseTyped(stamp, input);
  if (format > RECORD_FORMAT) {
    throw new Refusal('newer-format', message('record.newer', { format }));
  }
  return parseTyped(envelope, input);
}

export interface Replay {
  readonly game: Game;
  /** With every option written out. */
  readonly record: GameRecord;
  /** The state before each event, and then the one after the last. */
  readonly states: readonly unknown[];
}

/** The game that somebody means, by its id or its title. */
export function readGame<Listed extends { readonly id: string; readonly title: string }>(
  games: readonly Listed[],
  typed: string,
): Listed {
  return findNamed(games, typed, ({ id, title }) => [id, title]) ?? findGame(games, typed);
}

/** The game that a record from outside says it is of, as it is written there. */
export function gameOf(input: unknown): string {
  return readEnvelope(input).game;
}

/** Checks a record from outside and plays it through. Refuses it at its first malformed or illegal event. */
export function replay(games: readonly Game[], input: unknown): Replay {
  const states: unknown[] = [];
  const { game, record } = replayToEnd(games, input, (state) => states.push(state));
  return { game, record, states };
}

export interface ReplayEnd extends Omit<Replay, 'states'> {
  /** After the last event. */
  readonly state: unknown;
}

/** As `replay`, but keeps no state except the last. `visit` sees each. */
export function replayToEnd(games: readonly Game[], input: unknown, visit?: (state: unknown) => void): ReplayEnd {
  const { players, spells, art, ...written } = readEnvelope(input);
  const game = readGame(games, written.game);
  checkPlayerCount(game, players.length);
  const options = within(message('options'), () => parseTyped(game.schemas.options, written.options ?? {}));
  const spelt = written.events.map((event, index) =>
    within(message('record.event', { number: index + 1 }), () => respell(game.schemas.event, event)),
  );
  const latecomers = game.join ? spelt.filter((event) => (event as GameEvent | null)?.type === 'join') : [];
  let state = within(message('options'), () => game.start(players.length - latecomers.length, options));
  visit?.(state);
  const events = spelt.map((unchecked, index) =>
    within(message('record.event', { number: index + 1 }), () => {
      const event = parse(game.schemas.event, unchecked);
      state = game.apply(state, event);
      visit?.(state);
      return event;
    }),
  );
  return {
    game,
    record: {
      format: RECORD_FORMAT,
      game: game.id,
      players,
      options,
      ...(spells && { spells }),
      ...(art && { art }),
      events,
    },
    state,
  };
}

/** A record as a file: one event a line, so that it reads and diffs well. */
export function formatRecord({ events, ...heading }: GameRecord): string {
  const lines = events.map((event) => `\n  ${JSON.stringify(event)}`).join(',');
  return `${JSON.stringify(heading).slice(0, -1)},"events":[${lines}\n]}\n`;
}
