/** The one way to say something: a key and its values, put into words from an ICU catalogue at the screen or the page. */
import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { homeLocale, LANGUAGES, type Language, reader } from './languages.ts';

/** Plain data, so it crosses threads and the wire. Keys change freely, so it is never stored. */
export interface Message {
  /** Its catalogue's name, a colon, and its key there. */
  readonly key: string;
  readonly values?: Values;
}

export interface List {
  readonly list: keyof typeof LISTS;
  readonly items: readonly Text[];
}

/** A string stands as it is: somebody's name, or a sentence from a game that has no catalogue. */
export type Text = string | Message | List;

export type Values = Readonly<Record<string, Text | number | boolean>>;

/** Only a list with a word in it differs by language. Others' patterns for units would put an "and" in the plain ones. */
const LISTS = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'unit', style: 'short' },
  sentences: { type: 'unit', style: 'narrow' },
} as const;

/** "Ada, Ben and Cy". */
export const allOf = (items: readonly Text[]): List => ({ list: 'and', items });
/** "Ada, Ben or Cy". */
export const oneOf = (items: readonly Text[]): List => ({ list: 'or', items });
/** "Ada, Ben, Cy". */
export const series = (items: readonly Text[]): List => ({ list: 'commas', items });
/** Whole sentences, one after another. */
export const sentences = (items: readonly Text[]): List => ({ list: 'sentences', items });

/** A catalogue in one language. */
export type Patterns = Readonly<Record<string, string>>;

/** By language, a space, and a message's whole key. */
const patterns = new Map<string, string>();

/** The app's build takes translations out of their catalogues, and a page adds those of its own language. */
export function addPatterns(language: Language, name: string, added: Patterns): void {
  for (const [key, pattern] of Object.entries(added)) patterns.set(`${language} ${name}:${key}`, pattern);
}

/** Makes a catalogue's messages known. `message` names one for later, and `say` puts it into words now. */
export function catalogue<Key extends string>(
  name: string,
  english: Readonly<Record<Key, string>>,
  translations: Partial<Record<Language, Patterns>> = {},
) {
  const all = { ...translations, en: english };
  for (const language of LANGUAGES) addPatterns(language, name, all[language] ?? {});
  const message = (key: Key, values?: Values): Message => ({ key: `${name}:${key}`, ...(values && { values }) });
  return { message, say: (key: Key, values?: Values): string => inWords(message(key, values)) };
}

/** In the reader's language. A message that has no translation here is in English. */
export function inWords(text: Text): string {
  if (typeof text === 'string') return text;
  const { language } = reader();
  const embedded = (part: Text) => (typeof part === 'string' ? isolated(part) : inWords(part));
  if ('list' in text) return listFormat(text.list, language).format(text.items.map(embedded));
  const values = { ...text.values };
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'object' || typeof value === 'string') values[name] = embedded(value);
  }
  const format = messageFormat(`${patterns.has(`${language} ${text.key}`) ? language : 'en'} ${text.key}`);
  return Object.values(values).reduce(withOneStop, String(format.format(values)));
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * In a sentence, a name that reads from right to left must not carry its neighbours with it. The first mark is for a
 * `<bdi>`, which takes its direction from the first letter, isolated or not.
 */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u200e\u2068${text}\u2069` : text;
}

/** The full stop of "Oliver J." ends its sentence too. */
function withOneStop(sentence: string, value: unknown): string {
  const isShortened = typeof value === 'string' && /[\p{L}\p{M}]\.\u2069?$/u.test(value.slice(-4));
  return isShortened ? sentence.replaceAll(`${value}.`, () => value) : sentence;
}

/** A text from elsewhere may need a catalogue that is not loaded here, or come from a build with other messages. */
export function canSay(text: Text): boolean {
  try {
    inWords(text);
    return true;
  } catch {
    return false;
  }
}

/** Making any of these formats is slow enough to be felt in a tap. */
function once<Given extends unknown[], Made>(make: (...given: Given) => Made): (...given: Given) => Made {
  const made = new Map<unknown, Made>();
  return (...given) => {
    const key = given.length === 1 ? given[0] : JSON.stringify(given);
    const format = made.get(key) ?? make(...given);
    made.set(key, format);
    return format;
  };
}

const formatters: Formatters = {
  getNumberFormat: once((locale, options) => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions)),
  getDateTimeFormat: once((locale, options) => new Intl.DateTimeFormat(locale, options)),
  getPluralRules: once((locale, options) => new Intl.PluralRules(locale, options)),
};

const listFormat = once((list: List['list'], language: Language) => {
  const options = LISTS[list];
  return new Intl.ListFormat(homeLocale(options.type === 'unit' ? 'en' : language), options);
});

const messageFormat = once((entry: string) => {
  const [language, key] = entry.split(' ') as [Language, string];
  const pattern = patterns.get(entry);
  if (pattern === undefined) throw new Error(`No catalogue that is loaded has "${key}".`);
  return new IntlMessageFormat(pattern, homeLocale(language), undefined, { formatters, ignoreTag: true });
});
