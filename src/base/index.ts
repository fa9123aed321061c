/** Lists, chance, refusals and messages: nothing about games. */
export { capitalised } from './capitalised.ts';
export {
  addPatterns,
  allOf,
  canSay,
  catalogue,
  dateInWords,
  inLanguage,
  inWords,
  isolated,
  LANGUAGE_NAMES,
  LANGUAGES,
  type Language,
  type Message,
  numberInWords,
  oneOf,
  type Patterns,
  type Reader,
  reader,
  readerOf,
  sentences,
  series,
  setReader,
  type Text,
} from './catalogue/index.ts';
export { atCommas, type Line, linesOf, type UncutLine, wordsIn } from './cells.ts';
export { hash } from './hash.ts';
export { parseJson } from './json.ts';
export { at, firstHighest, highest, range, replaced, sum, tabulate } from './lists.ts';
export { parse, quote } from './parse.ts';
export { pipsOf } from './pips.ts';
export { type Chance, d6, pick, pickWeighted, type Random, type Seed, seeded, shuffled } from './random.ts';
export { asProblem, asRefusal, type Problem, placed, Refusal, within } from './refusal.ts';
export { isFields, parseTyped, respell } from './respell.ts';
export { isSame } from './same.ts';
export { randomText, secure } from './secure.ts';
export { hasShare } from './share.ts';
export { checkSize, decoderFor, decodeText } from './text.ts';
export { findNamed, findWord, likeness, plain, readNumber, tidy, trimLink } from './typed.ts';
