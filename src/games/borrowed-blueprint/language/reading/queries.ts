/** What a team-mate wants from the director, as far as the director bot can tell. */

import type { Grid, Piece } from '../../cards/grid.ts';
import { type Guess, guessIn } from '../meaning/guesses.ts';
import { finder } from '../pattern.ts';
import { perTongue, type Setting, tongueOf } from '../setting.ts';
import type { Topic } from '../tongue/tongue.ts';
import { pieceOf, wordsOf } from '../words/words.ts';
import { parsed } from './parser.ts';

export interface Query extends Guess {
  readonly topic: Topic;
}

const topicsAt = perTongue(({ grammar }) => finder(grammar.topics.map(([topic, notation]) => [notation, topic])));

/** `focus` is the piece being placed. Gives `null` for a remark that needs no answer. */
export function queryOf(message: string, grid: Grid, focus: Piece | undefined, setting: Setting): Query | null {
  const { topics, questionWord, questionOpening } = tongueOf(setting).grammar;
  const words = wordsOf(message, setting);
  const raised = words.flatMap((_, index) => topicsAt(setting)(words, index).map(({ value }) => value));
  const [topic] = topics.find(([one]) => raised.includes(one)) ?? [];
  if (!topic) return null;
  if (words.some((word) => !pieceOf(word) && questionWord.test(word.text)))
    return { topic, piece: words.map(pieceOf).find(Boolean), guess: null };
  return { topic, ...guessIn(parsed(message.replace(questionOpening, ''), setting), grid, focus, setting.size) };
}

/** The piece of the last clue given, which its closing sentence names first. */
export function pieceInHand(messages: readonly string[], setting: Setting): Piece | undefined {
  const pieceIn = (text = '') => {
    const words = wordsOf(text, setting).slice(0, -1);
    return words
      .slice(words.findLastIndex(({ sense }) => sense === '.') + 1)
      .map(pieceOf)
      .find(Boolean);
  };
  return pieceIn(messages.findLast((text) => pieceIn(text)));
}
