import { english } from './english/index.ts';
import { french } from './french/index.ts';
import { spanish } from './spanish/index.ts';

/** The languages that clues can be given in. */
export const TONGUES = {
  en: english,
  fr: french,
  es: spanish,
};

export type Lang = keyof typeof TONGUES;

export const LANGS = Object.keys(TONGUES) as Lang[];
export const USUAL_LANG: Lang = 'en';
