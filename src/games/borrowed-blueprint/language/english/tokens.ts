/** A text becomes words, each with its sense and its place. Which of them are pieces is for `words.ts` to say. */
import QuickLRU from 'quick-lru';
import { LETTERS } from '../../cards/grid.ts';
import type { Tagged } from '../pattern.ts';
import { speller } from '../spelling.ts';
import { LETTER_NAMES, LOOKS } from './grammar/letters.ts';
import { NO_TYPOS, OFTEN_MISTYPED, SMALL_TALK, SPELT_BY_EAR } from './grammar/small-talk.ts';
import { CLASSES, SENSES } from './grammar/vocabulary.ts';

export interface Word extends Tagged {
  /** In lower case, without accents or apostrophes. */
  readonly text: string;
  /** A sense from the vocabulary, a number, a piece, `CHAT` for small talk, or `UNKNOWN`. */
  readonly sense: string;
  /** Offsets into the message as it was typed. */
  readonly from: number;
  readonly to: number;
}

type Spelling = Omit<Word, 'from' | 'to'>;

function inverted(table: Readonly<Record<string, string>>): [string, string][] {
  return Object.entries(table).flatMap(([key, words]) => words.split(' ').map((word): [string, string] => [word, key]));
}

export const SENSE_OF = new Map([
  ...SMALL_TALK.map((word): [string, string] => [word, 'CHAT']),
  ...[...NO_TYPOS, ...inverted(LOOKS).map(([look]) => look)].map((word): [string, string] => [word, 'UNKNOWN']),
  ...Object.keys(SENSES).map((sense): [string, string] => [sense, sense]),
  ...inverted(SENSES),
]);
export const LETTER_OF = new Map([
  ...inverted(LETTER_NAMES),
  ...LETTERS.map((piece) => [piece.toLowerCase(), piece] as const),
]);
const CLASSES_OF = new Map<string, string[]>();
for (const [sense, name] of inverted(CLASSES)) CLASSES_OF.set(sense, [...(CLASSES_OF.get(sense) ?? []), name]);
const nearestWords = speller([...SENSE_OF.keys()].filter((word) => /^[a-z]+$/.test(word) && /[aeiouy]/.test(word)));

/** A sense, and the classes that it is in. */
export function tagsOf(sense: string): string[] {
  const tags = [sense, ...(CLASSES_OF.get(sense) ?? [])];
  if (/^\d/.test(sense)) tags.push(/\d$/.test(sense) ? 'NUMBER' : 'NTH');
  if (LETTERS.some((piece) => piece === sense)) tags.push('PIECE');
  return tags;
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

/** Before any other word, "'s" is an owner's mark, or "is". */
const CONTRACTED = 'it|that|there|here|let|what|where|who|he|she|one|other|knight|horse|bishop|rook|king';
const TOKEN = new RegExp(
  String.raw`\b(?:e\.g|i\.e)\b\.?|(?:${CONTRACTED})'s\b|\p{L}+(?='s\b)|'s\b|\b[b-h](?=s (?:row|col|line|left|right|place|spot))|\p{L}+(?:'\p{L}+)*|\d+(?:st|nd|rd|th)\b|\d+|->|\n|\S`,
  'giu',
);

/** Marks that dress a word up and change nothing. */
const DECORATION = [...`'"“”«»*~`];

/** Its tags include `CAPITAL`, `GLUED` to the word before, `STARRED` as a correction is, `LETTER` if it may be one, `KNOWN` if it is in our lists, and `GUESS` if its sense is one. */
export function tokensOf(message: string): Word[] {
  let text = '';
  const offsets: number[] = [];
  let offset = 0;
  for (const character of message) {
    text += plain(character);
    while (offsets.length < text.length) offsets.push(offset);
    offset += character.length;
  }
  return [...text.matchAll(TOKEN)].flatMap(({ 0: typed, index }) => {
    const [from, to] = [offsets[index] ?? 0, offsets[index + typed.length] ?? message.length];
    const marks: string[] = [];
    if (/^[A-Z]/.test(typed)) marks.push('CAPITAL');
    if (/\S/.test(text.charAt(index - 1))) marks.push('GLUED');
    if (text.charAt(index - 1) === '*' && text.indexOf('*') === text.lastIndexOf('*')) marks.push('STARRED');
    if (DECORATION.includes(typed)) return [];
    const lower = typed.toLowerCase();
    const isOwners = lower === "'s" || (lower === 's' && /\p{L}/u.test(text.charAt(index - 1)));
    const spellings = spellingsOf(isOwners ? "'s" : lower.replaceAll("'", ''));
    return spellings.map(({ text: word, sense, tags }) => ({ text: word, sense, from, to, tags: tags.concat(marks) }));
  });
}

/** Most tokens have been seen before, and a typo is slow to look up. */
const spelled = new QuickLRU<string, Spelling[]>({ maxSize: 2000 });

function spellingsOf(text: string): Spelling[] {
  const seen = spelled.get(text);
  if (seen) return seen;
  const letter = LETTER_OF.get(text);
  const own = [text, ...(text in SENSES ? [`=${text}`] : []), ...(letter ? ['LETTER', `LETTER-${letter}`] : [])];
  if (SENSE_OF.has(text)) own.push('KNOWN');
  const { sense: senses, isGuess } = senseOf(text);
  if (isGuess) own.push('GUESS');
  const spellings = senses.split(' ').map((sense) => ({ text, sense, tags: [...new Set([...own, ...tagsOf(sense)])] }));
  spelled.set(text, spellings);
  return spellings;
}

/** Punctuation and faces. Any other sign, such as ⭐ or 👈, may be a piece or a way. */
const SAYS_NOTHING = /^[\p{P}\p{Emoji_Modifier}😀-🙄🙏🤔🤣🥳🎉]$/u;

interface Sense {
  readonly sense: string;
  /** The word may as well be one that we don't know. */
  readonly isGuess?: boolean;
}

function senseOf(text: string): Sense {
  const known = SENSE_OF.get(text);
  if (known) return { sense: known };
  if (/^\d/.test(text) || text === "'s") return { sense: text };
  if (LETTER_OF.has(text) || SAYS_NOTHING.test(text)) return { sense: 'CHAT' };
  if (!/^\p{L}+$/u.test(text)) return { sense: 'UNKNOWN' };
  return inflected(text) ?? compassPoint(text) ?? runTogether(text) ?? misspelt(text);
}

const INFLECTING = 'CHAT is move touch swap remove skip stay mirror replace continue sandwich aligned'.split(' ');

/** "Swims" and "swimming" say no more than "swim". */
function inflected(text: string): Sense | null {
  const stems = [
    text.replace(/(s|ing|ed|ly)$/, ''),
    text.replace(/(ing|ed)$/, 'e'),
    text.replace(/(.)\1(ing|ed)$/, '$1'),
    text.replace(/es$/, ''),
  ];
  const sense = stems
    .map((stem) => stem.length > 2 && SENSE_OF.get(stem))
    .find((one) => one && INFLECTING.includes(one));
  return sense ? { sense } : null;
}

/** "Easterly", "northeastwards", "southwesternmost". */
function compassPoint(text: string): Sense | null {
  const [, point, most] = /^((?:north|south)?(?:east|west)?)(?:ern|erly|wards?|bound)?(most)?$/.exec(text) ?? [];
  const sense = point && SENSE_OF.get(point);
  return sense ? { sense: most ? `far ${sense}` : sense } : null;
}

/** A word's consonants as they sound, which a child who spells by ear gets right: "abuv", "midul", "skware". */
export function soundOf(word: string): string {
  const heard = word
    .replace(/ph/g, 'f')
    .replace(/gh|(?<=in)g$/g, '')
    .replace(/a$/, 'er')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/[ckq]+[uw]?/g, 'k')
    .replace(/dg/g, 'j');
  return heard.replace(/(.)\1/g, '$1').replace(/(?<!^)[aeiouy]/g, '');
}

const BY_EAR = new Map(SPELT_BY_EAR.map((word) => [soundOf(word), word]));

const JOINS = /^(top|bottom|upper|lower|up|down|left|right|far|row|column|next|same|one|two|three)(.{2,})$/;

/** "topleft", "rowthree". */
function runTogether(text: string): Sense | null {
  const senses = JOINS.exec(text)
    ?.slice(1)
    .map((part) => SENSE_OF.get(part) ?? 'CHAT');
  return senses && !senses.includes('CHAT') && !senses.includes('UNKNOWN') ? { sense: senses.join(' ') } : null;
}

/** A typo is taken for a word that clues rest on before any other. One that could be either of two stays unknown. */
function misspelt(text: string): Sense {
  const sound = soundOf(text);
  const spelt = nearestWords(text);
  const byEar = !spelt.some((word) => OFTEN_MISTYPED.includes(word)) && BY_EAR.get(sound);
  const nearest = byEar ? [byEar] : spelt;
  const isTelling = (word: string) => !['CHAT', 'UNKNOWN'].includes(SENSE_OF.get(word) ?? '');
  const likeliest = [nearest.filter((word) => word in SENSES), nearest.filter(isTelling)];
  const meant = likeliest.find((words) => words.length > 0) ?? nearest;
  const [sense, ...others] = new Set(meant.map((word) => SENSE_OF.get(word)));
  if (!sense || others.length > 0) return { sense: 'UNKNOWN' };
  const isDrawnOut = /(.)\1\1/.test(text);
  // A word that starts otherwise, or is much longer, may be a word in its own right: "indirectly".
  const isNear = (word: string) =>
    OFTEN_MISTYPED.includes(word) || (Math.abs(word.length - text.length) < 2 && (isTelling(word) || word.length > 4));
  const isCount = /^\d/.test(sense) && !meant.some((word) => OFTEN_MISTYPED.includes(word));
  return { sense, isGuess: !isDrawnOut && (isCount || !meant.some((word) => word[0] === text[0] && isNear(word))) };
}
