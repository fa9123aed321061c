import { quote } from '../base/parse.ts';
import type { Random } from '../base/random.ts';
import { Refusal } from '../base/refusal.ts';
import { findNamed } from '../base/typed.ts';
import type { Game, GameMove } from './game.ts';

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
  const bot = findNamed(bots, level ?? 'hard', (each) => [each.level]) ?? (level === undefined && bots[0]);
  if (bot) return bot;
  const known = bots.map((candidate) => candidate.level).join(', ');
  throw new Refusal('unknown-level', `${game.title} has no bot called ${quote(level)}. Its bots are ${known}.`);
}
