/** What a team-mate wants from the director, as far as the director bot can tell. */

import type { Grid, Piece } from '../../cards/grid.ts';
import { type Guess, guessIn } from '../meaning/guesses.ts';
import { finder } from '../pattern.ts';
import type { Setting } from '../setting.ts';
import { TOPICS, type Topic } from './grammar/topics.ts';
import { parsed } from './parser.ts';
import { pieceOf, wordsOf } from './words.ts';

export interface Query extends Guess {
  readonly topic: Topic;
}

const topicsAt = finder(TOPICS.map(([topic, notation]) => [notation, topic]));

/** `focus` is the piece being placed. Gives `null` for a remark that needs no answer. */
export function queryOf(message: string, grid: Grid, focus: Piece | undefined, setting: Setting): Query | null {
  const words = wordsOf(message, setting);
  const raised = words.flatMap((_, index) => topicsAt(words, index).map(({ value }) => value));
  const [topic] = TOPICS.find(([one]) => raised.includes(one)) ?? [];
  if (!topic) return null;
  if (words.some((word) => !pieceOf(word) && /^(wh|how)/.test(word.text)))
    return { topic, piece: words.map(pieceOf).find(Boolean), guess: null };
  return { topic, ...guessIn(parsed(message.replace(/^\s*(is|does)\b/i, ''), setting), grid, focus, setting.size) };
}
