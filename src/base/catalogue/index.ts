export {
  dateInWords,
  inLanguage,
  LANGUAGE_NAMES,
  LANGUAGES,
  type Language,
  type Reader,
  reader,
  readerOf,
  setReader,
} from './languages.ts';
export {
  addPatterns,
  allOf,
  canSay,
  catalogue,
  inWords,
  type Message,
  oneOf,
  type Patterns,
  sentences,
  series,
  type Text,
} from './words.ts';
