import { findNamed, quote, type Random, Refusal, series, type Text } from '#base';
import type { Game, GameMove, Phase } from './game.ts';
import { message } from './messages/index.ts';
import { readMove } from './phases.ts';

export const READY = { type: 'ready' } as const;

/** A move or, in an open phase, "ready" or `null` for nothing to do until the view changes. */
export type Decision<Move> = Move | typeof READY | null;

/** Budgets count work, not time, so that a seed reproduces a game on any machine. */
export interface Budget {
  /** A multiple of the work that the bot usually does. */
  readonly effort: number;
}

export const USUAL_BUDGET: Budget = { effort: 1 };

/** A bot gets a view and nothing else, and keeps nothing between calls. */
export type Bot<View = unknown, Move = GameMove> = (view: View, budget: Budget, random: Random) => Decision<Move>;

export interface BotLevel<View = unknown, Move = GameMove> {
  readonly level: string;
  /** What it is called as an opponent, in every language. */
  readonly name?: string;
  /** How it plays, in a sentence. */
  readonly about?: Text;
  /** A yardstick for the lab, which the lobby does not offer. */
  readonly isBaseline?: boolean;
  play(view: View, budget: Budget, random: Random): Decision<Move>;
  /** Seconds that it waits before each move at a table, so that people can follow. */
  pace?(view: View): number;
}

/** The game's own bots, and `random`. */
export function botsOf(game: Game): BotLevel[] {
  return [...(game.bots ?? []), { level: 'random', play: (view, _, random) => game.randomMove(view, random) }];
}

/** The bot of a level, or the game's default one. */
export function findBot(game: Game, level?: string): BotLevel {
  const bots = botsOf(game);
  const bot =
    findNamed(bots, level ?? 'hard', (each) => [each.level, each.name ?? each.level]) ??
    (level === undefined && bots[0]);
  if (bot) return bot;
  const known = series(bots.map((candidate) => candidate.level));
  throw new Refusal('unknown-level', message('bot.unknown', { game: game.title, level: quote(level), known }));
}

/** A bot may do what a seat at a table may, and no more. The decision is a copy, which the bot no longer holds. */
export function readDecision(game: Game, { mode }: Phase, answer: unknown): Decision<GameMove> {
  if (answer instanceof Promise) {
    // Left alone, its rejection would end the thread before this refusal is heard.
    answer.catch(() => {});
    throw new Refusal('malformed', message('bot.promise'));
  }
  if (answer === null && mode === 'open') return null;
  if (!answer) throw new Refusal('malformed', message('bot.noMove', { answer: String(answer) }));
  if (Object.hasOwn(answer, 'by')) throw new Refusal('malformed', message('bot.otherSeat'));
  const move = readMove(game, answer);
  if (move.type === READY.type && mode !== 'open') throw new Refusal('not-now', message('bot.notReady'));
  if (game.hostMoves?.includes(move.type)) throw new Refusal('not-host', message('bot.hostsMove', { move: move.type }));
  return move;
}

/** Enough for any honest move. */
const LONGEST_ANSWER = 300;

/** A refusal from `play` ends with what a program answered, which its writer can't otherwise see. */
export function citingAnswer<Value>(answer: unknown, play: () => Value): Value {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const whole = JSON.stringify(answer);
    const shown = whole.length > LONGEST_ANSWER ? quote(answer) : whole;
    throw new Refusal(error.code, message('bot.answered', { cause: error.text, answer: shown }));
  }
}
