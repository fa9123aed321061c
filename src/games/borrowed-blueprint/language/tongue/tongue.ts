/**
 * All that a language supplies: words, and patterns in the notation of `pattern.ts`. None of it knows the grid.
 * Patterns name words in lower case and without accents, and a word that is spelt like a sense as `=on`.
 */
import type { Voice } from './voice.ts';

export interface Tongue {
  /** In itself: "Français". */
  readonly name: string;
  readonly vocabulary: Vocabulary;
  readonly spelling: Spelling;
  readonly naming: Naming;
  readonly grammar: Grammar;
  readonly refereeing: Refereeing;
  readonly voice: Voice;
}

/** Each value is a list of words, with spaces between them. */
type Table = Readonly<Record<string, string>>;
type Patterns = readonly string[];

/** Words are written as they should be, accents and all. They are understood without. */
export interface Vocabulary {
  /**
   * The words for each sense, the plainest first. A key of two senses stands for both. A key that is no shared sense is the
   * tongue's own, for its grammar to rewrite.
   */
  readonly senses: Table;
  /** Further tags for some words, such as their gender. */
  readonly classes?: Table;
  /** The only words that the builder passes over. */
  readonly smallTalk: readonly string[];
  /** Real words that are no typo for one of ours, and that mean nothing to us unless a pattern takes them. */
  readonly others: readonly string[];
  /** The ways that learners and texters write a word, where a slip of the finger would not explain them. */
  readonly misspellings?: Table;
  /** Even a bad typo for one of these is taken on trust. */
  readonly oftenMistyped: readonly string[];
  /** These are known by their sound too. */
  readonly speltByEar: readonly string[];
}

export interface Spelling {
  /** A regular expression for what is one token, where a run of letters or of digits is not. Accents are gone by now. */
  readonly token: string;
  /** A token's text, if that is not simply its letters. `before` is the character before it. */
  textOf?(token: string, before: string): string | undefined;
  /** The sense of a word that is not listed, but is made from some that are: a plural, a verb's form, "2e". */
  derived(text: string, senseOf: (word: string) => string | undefined): string | undefined;
  /** The words that a contraction stands for. */
  readonly contractions?: ReadonlyMap<string, string>;
  /** The same for all the ways to spell a word by ear. */
  soundOf(word: string): string;
}

export interface Naming {
  /** Each letter as dictation spells it. */
  readonly letters: Table;
  /**
   * Whether a letter is a piece or a word. The first rule that matches at it decides, and with none it is a piece. Earlier
   * letters are settled by then. It may be `SPOKEN` ("bee"), a `TELLING` capital in mid-sentence, `AMONG-CAPITALS` that
   * name other pieces, or `AFTER-A-PIECE` in its sentence.
   */
  readonly letterRules: readonly (readonly ['piece' | 'word', Patterns])[];
  /** Each piece's colour and shape. */
  readonly looks: Table;
  /** A name is the same with or without one. */
  readonly articles: readonly string[];
  /** What children call the same thing. */
  readonly synonyms: readonly (readonly string[])[];
  /** What a word may be another form of. */
  stemsOf(word: string): string[];
  /** Where a word that a pack may have for a name is part of a turn of phrase. */
  readonly noName: Patterns;
  /** Where a name that is also an everyday word of clues, here `NAMED`, stands for its piece. An article is skipped. */
  readonly asName: Patterns;
  /** A word after which a name is surely one. */
  readonly leadIn: string;
  /** Whether a name, as typed, also says that the piece owns the next word. */
  isOwner?(name: string, nextTags: readonly string[]): boolean;
}

/** A table that is used only for a message in which one of its cues is found. */
export interface Frame {
  readonly cues: Patterns;
  readonly table: string;
}

export type Topic = 'sides' | 'compass' | 'knight' | 'clock' | 'middle' | 'counting' | 'count' | 'check' | 'clue';

/**
 * Each table is one pass that rewrites a message from left to right, with a rule on each line. On the right of an arrow,
 * a class stands for the word that it matched, `WAY2` for the second such, `far?` for "far" if it was there, and `...` for
 * all of the match. `unclear` makes the builder ask about the words matched.
 */
export interface Grammar {
  /** From the words as typed to senses in the shared order, with the small talk gone. */
  readonly passes: readonly (string | Frame)[];
  /** Rules that come before the shared ones in each of the three passes of `reading/idioms.ts`. */
  readonly idioms?: Readonly<Partial<Record<'references' | 'wording' | 'landmarks', string>>>;
  /** A learner's mistakes of grammar, after which the builder says the clue back. Those of spelling need no pattern. */
  readonly mistakes: Patterns;
  /** What a team-mate may ask a director. The first that matches anywhere wins. */
  readonly topics: readonly (readonly [Topic, string])[];
  /** Matches a word that asks for more than yes or no. */
  readonly questionWord: RegExp;
  /** Matches whatever makes a question of a clue, at its start. */
  readonly questionOpening: RegExp;
}

export type Offence = 'coordinate' | 'row' | 'column' | 'square' | 'code' | 'ordinal';

/** A word is in a class when one of the class's patterns starts there. It sees the classes of the words before it. */
export type Marks = Readonly<Record<string, Patterns>>;

export interface Refereeing {
  /** Each layer sees all the classes of the one before, and those of `referee/marking.ts`. */
  readonly marks: readonly Marks[];
  readonly slips: readonly (readonly [Offence, Patterns])[];
  /** Ordinals counted from an edge, and those that are only a distance from a piece. */
  readonly ordinals: Patterns;
  readonly distances: Patterns;
  /** The words for a row, a column and each number, which may be spelled out or run together. */
  readonly labels: readonly string[];
  /** The names of letters, which may be spelled out too. */
  readonly letters: readonly string[];
  /** Words that sound like a number, and those that lead to a place. Both may be run together with a coordinate. */
  readonly homophones: readonly string[];
  readonly leads: readonly string[];
  /** A regular expression for the ways that dictation mishears some words, and those words. */
  readonly misheard: readonly (readonly [string, string])[];
}
