import { inWords, type Seed, seeded, type Text } from '#base';
import { type Decision, findBot, type Game, type GameMove, READY } from '#engine';

/** A question for a bot, as plain data that can cross to a worker. */
export interface Question {
  readonly game: string;
  /** Without one, the game's default bot. */
  readonly level?: string;
  readonly view: unknown;
  readonly seed: Seed;
  readonly effort: number;
}

export interface Hint {
  readonly move: GameMove;
  /** The move, and why it is good, in English. `null` for a game that has no coach. */
  readonly words: string | null;
  readonly reason: string | null;
  /** The same, for a screen to put into its own words. */
  readonly text: { readonly words: Text; readonly reason: Text } | null;
}

export function think(game: Game, { level, view, seed, effort }: Question): Decision<GameMove> {
  return findBot(game, level).play(view, { effort }, seeded(seed));
}

function hint(game: Game, question: Question): Hint {
  const move = think(game, question) ?? READY;
  const coach = move.type === READY.type ? undefined : game.coach;
  const text = coach
    ? { words: coach.describe(question.view, move), reason: coach.explain(question.view, move) }
    : null;
  return { move, words: text && inWords(text.words), reason: text && inWords(text.reason), text };
}

export const THINK = { name: 'think', work: think };
export const HINT = { name: 'hint', work: hint };
export const BOT_JOBS = [THINK, HINT];
