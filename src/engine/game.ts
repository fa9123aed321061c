import type * as z from 'zod';
import { type Language, parse, quote, type Random, Refusal, series, within } from '#base';
import type { BotLevel, Decision } from './bot.ts';
import type { Coach } from './coach.ts';
import type { Feat } from './feats.ts';
import type { Measures } from './measures.ts';
import { message } from './messages/index.ts';
import type { Pack, Packs } from './packs.ts';
import type { PuzzleKind } from './puzzles.ts';
import type { GameRecord } from './record.ts';

/** A place at the table, counted from 0. */
export type Seat = number;
export type Viewer = Seat | 'audience';

/** What a seat asks for. */
export interface GameMove {
  readonly type: string;
}

/** What happened. */
export interface GameEvent extends GameMove {
  readonly by: Seat | 'chance' | 'clock' | 'referee' | 'host';
}

/** What each seat has so far, by seat. */
export type Drafts<Move> = readonly (Move | undefined)[];

/** A stretch of play that waits for people. */
export interface Phase {
  readonly kind: 'phase';
  /** Public, and never used twice in a game. */
  readonly key: string;
  readonly awaits: readonly Seat[];
  /**
   * - `turn`: the awaited seat's move is played at once.
   * - `sealed`: moves lock in, in secret, and are played together once all are in.
   * - `open`: any legal move is played at once, and the phase ends when the awaited seats are ready.
   */
  readonly mode: 'turn' | 'sealed' | 'open';
  /** The time limit, or `null` for no clock. */
  readonly seconds: number | null;
  /** How long screens take to show what led to this phase. The clock and the bots wait that long. */
  readonly revealSeconds?: number;
  /** Table chat is closed, because it could carry a secret. */
  readonly quiet?: boolean;
}

export type Next = { readonly kind: 'chance' } | Phase | { readonly kind: 'over' };

/** How a game stands, finished or not. */
export interface Result<Detail = unknown> {
  readonly over: boolean;
  /** By seat. */
  readonly scores: readonly number[];
  /** Empty until the game is over. */
  readonly winners: readonly Seat[];
  readonly detail: Detail;
}

/** Who is about to play. */
export interface Company<Options, Event> {
  readonly players: number;
  readonly hasBots: boolean;
  /** The last game of this kind at the same table, when this one is a rematch. */
  readonly previous?: GameRecord<Options, Event>;
}

/** How the seats of the next game differ from those that its options were chosen for. */
export interface Reseating {
  /** How many seats there were. */
  readonly before: number;
  /** By seat: the seat that its player had, or `null` for a newcomer. */
  readonly from: readonly (Seat | null)[];
  /** The sides in those former seats, if they have just played this game. */
  readonly sides?: Sides;
}

/** Each side is the seats that win or lose together. */
export type Sides = readonly (readonly Seat[])[];

/** A set of rules. Every method is pure: no I/O, no clock, and no chance but the `random` that it is given. */
export interface Game<
  Options = unknown,
  State = unknown,
  Move extends GameMove = GameMove,
  Event extends GameEvent = GameEvent,
  View = unknown,
> {
  readonly id: string;
  readonly title: string;
  readonly players: { readonly min: number; readonly max: number };
  /** Its players must be there at the same time, so no slow table plays it. */
  readonly needsPresence?: boolean;
  /** The defaults in `options` are part of the record format: a record that leaves one out gets it for ever. */
  readonly schemas: {
    readonly options: z.ZodType<Options>;
    readonly move: z.ZodType<Move>;
    readonly event: z.ZodType<Event>;
    /** For those who write bots, with its fields described. Conformance holds views to it, and nothing else checks them. */
    readonly view?: z.ZodType;
  };

  /** Fills in the options that depend on who plays, before a new game. Refuses those that don't suit them. */
  settle?(options: Options, company: Company<Options, Event>): Options;
  start(players: number, options: Options): State;
  next(state: State): Next;
  /** The chance event that is due. `pack` is one that the game's `packs` has read. */
  roll(state: State, random: Random, pack?: Pack): Event;
  /** Throws a `Refusal` for an illegal event, with a reason that a player understands. */
  apply(state: State, event: Event): State;
  /** All that a viewer may know. Screens, hints and bots get nothing else. */
  view(state: State, viewer: Viewer): View;
  /** A live move as it is recorded, such as a clue and its slips. Without this, the move is the event. */
  judge?(state: State, seat: Seat, move: Move): Event[];
  /** Ends a phase, at the bell or when all are ready. */
  close(state: State, drafts: Drafts<Move>, random: Random): Event[];
  result(state: State): Result;
  /** Gives every game the `random` bot and the conformance checks. */
  randomMove(view: View, random: Random): Decision<Move>;

  /** The game's own bots, weakest first, and then its baselines. The one called `hard` is the default, or else the first. */
  readonly bots?: readonly BotLevel<View, Move>[];
  readonly coach?: Coach<View, Move>;
  readonly measures?: Measures<State>;
  /** For the podium at the end of an evening. */
  readonly feats?: readonly Feat<State>[];
  readonly packs?: Packs<Options>;
  readonly puzzles?: readonly PuzzleKind[];
  /** Everybody's secrets as they stand, for an owner who has no seat and reads along. */
  overview?(state: State): unknown;
  /** Types of move that are talk, which a muted player may not make. */
  readonly talkMoves?: readonly string[];
  /** Types of move that the host makes, not a seat. */
  readonly hostMoves?: readonly string[];
  /** Types of move that a seat makes with its hands: they take its "ready" back, and can be lent to a helper. */
  readonly handMoves?: readonly string[];
  mayLend?(state: State, from: Seat, to: Seat): boolean;
  /** What a move reports, if several people may report one thing. Within a few seconds, a table plays only the first. */
  subjectOf?(move: Move): string | null;

  /** Without this, each seat is a side. A game with one side is co-operative. */
  sides?(state: State): Sides;
  /** Rounds whose play is done. A seat that changed hands is credited by them. Without this, a game is one round. */
  roundsPlayed?(state: State): number;
  /** Options that the app's lobby starts this many players on, until the host chooses them. */
  suggest?(players: number): Partial<Options>;
  /** Options that a table starts on when a reader of this language opens it in the app. They must change no luck. */
  speak?(language: Language): Partial<Options>;
  /** Options that name seats, after people have come or gone between games. */
  reseat?(options: Options, change: Reseating): Options;
  /** Asked before chance: an event of type `join` that adds the next seat, or `null` if nobody can join now. */
  join?(state: State): Event | null;
  /** What to record before a game is ended early, so that what has been earned counts. */
  windUp?(state: State): Event[];
}

export function sidesOf(game: Game, state: unknown): Sides {
  return game.sides?.(state) ?? game.result(state).scores.map((_, seat) => [seat]);
}

export function roundsPlayed(game: Game, state: unknown): number {
  return game.roundsPlayed?.(state) ?? Number(game.next(state).kind === 'over');
}

export function findGame<Listed extends { readonly id: string }>(games: readonly Listed[], id: string): Listed {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  const known = series(games.map((candidate) => candidate.id));
  throw new Refusal('unknown-game', message('game.unknown', { game: quote(id), known }));
}

export function checkPlayerCount({ title, players: { min, max } }: Game, players: number): void {
  if (players >= min && players <= max) return;
  throw new Refusal('player-count', message('game.playerCount', { title, min, max, players }));
}

/** Options from outside, with the usual value for any that is left out. */
export function parseOptions(game: Game, given: unknown): unknown {
  return within(message('options'), () => parse(game.schemas.options, given));
}

/** The options of a new game, with every value written out. */
export function settleOptions(game: Game, options: unknown, company: Company<unknown, GameEvent>): unknown {
  checkPlayerCount(game, company.players);
  return game.settle ? game.settle(options, company) : options;
}
