import { namesOf, type Setting, tongueOf } from '../setting.ts';
import { isBorrowed } from './foreign.ts';

/** The phrases of a word bank: a pack's own, or else those of the clues' language. */
export function phrasesOf(options: Omit<Setting, 'size'> & { readonly phrases: readonly string[] }): string[] {
  // A ready-made pack's phrases are in the language that its names were.
  const isRenamed = namesOf(options) !== options.names;
  const own = options.phrases.filter((phrase) => !isRenamed || !isBorrowed(phrase, options));
  return [...new Set(own.length > 0 && !isRenamed ? own : [...own, ...tongueOf(options).voice.phrases])];
}
