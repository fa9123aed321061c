/** The first stage, for referee and builder alike: a message becomes words, each with its sense and its place. */
import { PIECES, type Piece } from '../grid.ts';
import { matchAt, pattern, type Tagged } from './pattern.ts';
import { speller } from './spelling.ts';
import { CLASSES, LETTER_NAMES, PLAIN_LETTER_NAMES, SENSES, SMALL_TALK } from './vocabulary.ts';

export interface Word extends Tagged {
  /** In lower case, without accents or apostrophes. */
  readonly text: string;
  /** A sense from the vocabulary, a number, a piece, `CHAT` for small talk, or `UNKNOWN`. */
  readonly sense: string;
  /** Offsets into the message as it was typed. */
  readonly from: number;
  readonly to: number;
}

function inverted(table: Readonly<Record<string, string>>): [string, string][] {
  return Object.entries(table).flatMap(([key, words]) => words.split(' ').map((word): [string, string] => [word, key]));
}

const SENSE_OF = new Map([
  ...SMALL_TALK.map((word): [string, string] => [word, 'CHAT']),
  ...Object.keys(SENSES).map((sense): [string, string] => [sense, sense]),
  ...inverted(SENSES),
]);
const LETTER_OF = new Map([...inverted(LETTER_NAMES), ...PIECES.map((piece) => [piece.toLowerCase(), piece] as const)]);
const CLASS_MEMBERS = inverted(CLASSES);
const nearestWords = speller([...SENSE_OF.keys()].filter((word) => /^[a-z]+$/.test(word)));

/** A sense, and the classes that it is in. */
export function tagsOf(sense: string): string[] {
  const tags = [sense];
  for (const [member, name] of CLASS_MEMBERS) if (member === sense) tags.push(name);
  if (/^\d/.test(sense)) tags.push(/\d$/.test(sense) ? 'NUMBER' : 'NTH');
  if (pieceOf({ sense })) tags.push('PIECE');
  return tags;
}

export function pieceOf({ sense }: { readonly sense: string }): Piece | undefined {
  return PIECES.find((piece) => piece === sense);
}

const LOOKALIKES = new Map(
  inverted({ A: 'А Α 🅰 🇦', B: 'В Β 🅱 🇧', C: 'С 🇨', D: '🇩', a: 'а', c: 'с', "'": '’ ‘ ` ´ ʼ', '-': '‐ ‑ −' }),
);

/** Full-width, bold and accented letters become plain ones, and invisible ones go. */
function plain(character: string): string {
  if (character <= '_' || (character >= 'a' && character <= '~')) return character;
  const folded = LOOKALIKES.get(character) ?? character.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
  return folded.length > 2 ? character : folded;
}

const TOKEN = /\b(?:e\.g|i\.e)\b\.?|\b[a-f](?='s\b)|'s\b|\p{L}+(?:'\p{L}+)*|\d+(?:st|nd|rd|th)\b|\d+|->|\n|\S/giu;

/** Its tags include `CAPITAL`, `GLUED` to the word before, and `LETTER` if it may be one. */
function tokensOf(message: string): Word[] {
  let text = '';
  const offsets: number[] = [];
  let offset = 0;
  for (const character of message) {
    text += plain(character);
    while (offsets.length < text.length) offsets.push(offset);
    offset += character.length;
  }
  return [...text.matchAll(TOKEN)].flatMap(({ 0: typed, index }) => {
    const place = { from: offsets[index] ?? 0, to: offsets[index + typed.length] ?? message.length };
    const marks = [];
    if (/^[A-Z]/.test(typed)) marks.push('CAPITAL');
    if (/\S/.test(text.charAt(index - 1))) marks.push('GLUED');
    const lower = typed.toLowerCase();
    return wordsIn(lower === "'s" ? lower : lower.replaceAll("'", ''), place, marks);
  });
}

function wordsIn(text: string, place: Pick<Word, 'from' | 'to'>, marks: readonly string[]): Word[] {
  const letter = LETTER_OF.get(text);
  const spelled = letter ? ['LETTER', `LETTER-${letter}`] : [];
  const senses = senseOf(text).split(' ');
  return senses.map((sense) => ({ text, sense, ...place, tags: [text, ...tagsOf(sense), ...marks, ...spelled] }));
}

function senseOf(text: string): string {
  const known = SENSE_OF.get(text);
  if (known) return known;
  if (/^\d/.test(text) || text === "'s") return text;
  if (LETTER_OF.has(text) || !/^\p{L}+$/u.test(text)) return 'CHAT';
  return runTogether(text) ?? misspelt(text) ?? 'UNKNOWN';
}

const JOINS = /^(top|bottom|upper|lower|up|down|left|right|far|row|column|next|same|one|two|three)(.{2,})$/;

/** "topleft", "rowthree". */
function runTogether(text: string): string | null {
  const senses = JOINS.exec(text)
    ?.slice(1)
    .map((part) => SENSE_OF.get(part) ?? 'CHAT');
  return senses && !senses.includes('CHAT') ? senses.join(' ') : null;
}

/** A typo is taken for a word that clues rest on before any other. One that could be either of two stays unknown. */
function misspelt(text: string): string | null {
  const nearest = nearestWords(text);
  const likeliest = [nearest.filter((word) => word in SENSES), nearest.filter((word) => SENSE_OF.get(word) !== 'CHAT')];
  const senses = new Set((likeliest.find((words) => words.length > 0) ?? nearest).map((word) => SENSE_OF.get(word)));
  return senses.size === 1 ? ([...senses][0] ?? null) : null;
}

const NOUN = 'UNIT|corner|edge|side|gap|knight|bit|piece|empty|rectangle|mirror|couple|single|move|quarter|half';

/** Where "a" can only be the piece. */
const PIECE_A = ["a >END|BREAK|'s|is|has|on|to|from|stay|should|needs|must|it|too|PIECE"].map(pattern);

/** Where it is the article, even as a capital that opens a sentence. */
const ARTICLE = [
  `a >${NOUN}`,
  'a >small|tiny|big|good|few|new|lot|whole|mistake|sec|second|moment|minute|clock|horizontal|vertical|bad|long|short',
  'a straight|diagonal|middle >line|cell|step',
  'a NUMBER -? UNIT|degree -? >gap|move|angle|empty',
  '<on|is|with|has|make|makes|needs|for|like|just|its|not|leave|what|such|quite a',
].map(pattern);

/** Where "see" and "be" are letters. */
const DICTATED = [
  '<piece|put|move|of|from|above|below|between|swap|touch LETTER',
  '<START|BREAK|now|ok LETTER >goes|is',
].map(pattern);

/** Not the D of ":D", nor the B of "plan B". */
const NO_PIECE = ['<plan|vitamin|grade LETTER', '<:|; >GLUED d >END'].map(pattern);

function namesPiece(words: readonly Word[], index: number, { text, tags }: Word, capitalsTell: boolean): boolean {
  const is = (patterns: typeof ARTICLE) => patterns.some((slots) => matchAt(slots, words, index) !== null);
  if (is(NO_PIECE)) return false;
  if (text.length > 1) return PLAIN_LETTER_NAMES.includes(text) || is(DICTATED);
  if (text !== 'a') return true;
  const opensSentence = index === 0 || words[index - 1]?.sense === '.';
  if (capitalsTell && tags.includes('CAPITAL') && !opensSentence) return true;
  if (is(ARTICLE.slice(0, -1)) && !words[index + 2]?.tags.includes('NUMBER')) return false;
  if (is(PIECE_A)) return true;
  const othersAreCapitals = words.some((word) => /^[b-f]$/.test(word.text) && word.tags.includes('CAPITAL'));
  return !is(ARTICLE) && (tags.includes('CAPITAL') || !othersAreCapitals || words[index + 1]?.sense !== 'UNKNOWN');
}

export function wordsOf(message: string): Word[] {
  const words = tokensOf(message);
  const capitalsTell = message !== message.toUpperCase();
  return words.map((word, index) => {
    const letter = LETTER_OF.get(word.text);
    if (!letter || !namesPiece(words, index, word, capitalsTell)) return word;
    // A piece keeps its marks but not its spelling, so that piece A never fills a slot meant for the article.
    return {
      ...word,
      sense: letter,
      tags: [...tagsOf(letter), ...word.tags.filter((tag) => /^(CAPITAL|GLUED|LETTER)/.test(tag))],
    };
  });
}
