/** The languages that we speak, and the one that this thread's reader wants. */

export const LANGUAGES = ['en', 'fr', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in itself, so that whoever needs it can find it. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', fr: 'Français', es: 'Español' };

/** Where the catalogues' own spelling is at home. */
const HOME_LOCALES: Readonly<Record<Language, string>> = { en: 'en-GB', fr: 'fr-FR', es: 'es-ES' };

export interface Reader {
  readonly language: Language;
  /** The language and its region, for dates and the order of names. */
  readonly locale: string;
}

/** `tags` are a browser's, best first: `es-419` is Spanish, and `de` is passed over. A `choice` outranks them. */
export function readerOf(tags: readonly string[], choice?: Language): Reader {
  const languageOf = (tag: string) => LANGUAGES.find((language) => RegExp(`^${language}(-|$)`, 'i').test(tag));
  const language = choice ?? tags.map(languageOf).find(Boolean) ?? 'en';
  return { language, locale: tags.find((tag) => languageOf(tag) === language) ?? HOME_LOCALES[language] };
}

let current = readerOf([]);

export const reader = (): Reader => current;

/** For a page, which has one reader. A server has many, and uses `inLanguage`. */
export function setReader(next: Reader): void {
  current = next;
}

/** All that `work` puts into words before it returns is in this language. */
export function inLanguage<Value>(language: Language, work: () => Value): Value {
  const before = current;
  if (language !== before.language) current = readerOf([], language);
  try {
    return work();
  } finally {
    current = before;
  }
}

export const homeLocale = (language: Language): string => HOME_LOCALES[language];

/** In the reader's language, and this device's zone. */
export function dateInWords(time: number | Date, format: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(current.locale, format);
}

/** With the decimal sign of the reader's language, and no thousands' sign to be mistaken for it. */
export function numberInWords(value: number, format: Intl.NumberFormatOptions): string {
  return value.toLocaleString(current.language, { useGrouping: false, ...format });
}
