/** A text becomes words, each with its sense and its place. Which of them are pieces is for `words.ts` to say. */
import { perTongue, type Setting } from '../setting.ts';
import { type Entry, entriesOf, inverted, lexiconOf, unaccented } from './lexicon.ts';

export interface Word extends Entry {
  /** Offsets into the message as it was typed. */
  readonly from: number;
  readonly to: number;
}

const LOOKALIKES = new Map(
  inverted({ A: 'А Α 🅰 🇦', B: 'В Β 🅱 🇧', C: 'С 🇨', D: '🇩', a: 'а', c: 'с', "'": '’ ‘ ` ´ ʼ', '-': '‐ ‑ −' }),
);

/** Full-width, bold and accented letters become plain ones, and invisible ones go. */
function plain(character: string): string {
  if (character <= '_' || (character >= 'a' && character <= '~')) return character;
  const folded = LOOKALIKES.get(character) ?? unaccented(character);
  return folded.length > 2 ? character : folded;
}

const tokenOf = perTongue(({ spelling }) => new RegExp(String.raw`${spelling.token}|\p{L}+|\d+|->|\n|\S`, 'giu'));

/** Marks that dress a word up and change nothing. */
const DECORATION = [...`'"“”«»*~`];

/**
 * Beside the lexicon's, a word's tags include `CAPITAL`, `ACCENTED`, `ELIDED` by an apostrophe, `GLUED` to the word before,
 * `STARRED` as a correction is, and `MISSPELT` if its accents are wrong.
 */
export function tokensOf(message: string, setting: Pick<Setting, 'lang'>): Word[] {
  const lexicon = lexiconOf(setting);
  let text = '';
  const offsets: number[] = [];
  let offset = 0;
  for (const character of message) {
    text += plain(character);
    while (offsets.length < text.length) offsets.push(offset);
    offset += character.length;
  }
  return [...text.matchAll(tokenOf(setting))].flatMap(({ 0: token, index }) => {
    if (DECORATION.includes(token)) return [];
    const [from, to] = [offsets[index] ?? 0, offsets[index + token.length] ?? message.length];
    const [lower, before] = [token.toLowerCase(), text.charAt(index - 1)];
    const typed = message.slice(from, to).toLowerCase().normalize().replaceAll('oe', 'œ');
    const isAccented = /[à-ÿ]/.test(typed);
    const forms = lexicon.formsOf.get(lower);
    const marks: string[] = [];
    if (/^[A-Z]/.test(token)) marks.push('CAPITAL');
    if (isAccented) marks.push('ACCENTED');
    if (token.endsWith("'")) marks.push('ELIDED');
    if (/\S/.test(before)) marks.push('GLUED');
    if (before === '*' && text.indexOf('*') === text.lastIndexOf('*')) marks.push('STARRED');
    if (forms && !forms.includes(typed) && (isAccented || !forms.includes(lower))) marks.push('MISSPELT');
    const entries = entriesOf(lexicon.spelling.textOf?.(lower, before) ?? lower.replaceAll("'", ''), lexicon);
    return entries.map(({ text: word, sense, tags }) => ({ text: word, sense, from, to, tags: tags.concat(marks) }));
  });
}
