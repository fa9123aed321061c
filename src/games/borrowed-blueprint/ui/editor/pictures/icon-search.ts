/** Finds the icons that a word or a piece's name may mean. */

import { at } from '#base';

export const GROUPS = ['nature', 'food', 'things', 'places', 'play', 'people', 'faces', 'signs'] as const;
export type Group = (typeof GROUPS)[number];

export interface IconEntry {
  readonly id: string;
  readonly group: Group;
  /** In several languages. The first is English. */
  readonly names: readonly string[];
  /** For each of the app's languages, which name is its label. */
  readonly labels: readonly number[];
  readonly tags: string;
}

/** Teachers of languages name a thing with its article. */
const ARTICLES = new Set('a an the le la les l un une des du el los las una der die das ein eine il lo gli'.split(' '));

/** In small letters, without accents. */
function wordsOf(text: string): string[] {
  const bare = text.normalize('NFKD').toLowerCase().replaceAll('œ', 'oe').replace(/\p{M}/gu, '');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

interface Worded {
  readonly icon: IconEntry;
  readonly names: readonly (readonly string[])[];
  /** Of its names and its tags. */
  readonly words: readonly string[];
}

const isFormOf = (typed: string, word: string) => [word, `${word}s`, `${word}es`].includes(typed);

/** Gives the search. It tries whole words, then words half typed, then any name among the words: "big dog" finds "dog". */
export function iconSearch(index: readonly IconEntry[]): (query: string) => IconEntry[] {
  const entries = index.map((icon): Worded => {
    const names = icon.names.map(wordsOf);
    return { icon, names, words: [...names.flat(), ...wordsOf(icon.tags)] };
  });
  return (query) => {
    const typed = wordsOf(query);
    const wanted = typed.length > 1 && ARTICLES.has(at(typed, 0)) ? typed.slice(1) : typed;
    if (wanted.length === 0) return [];
    const tries = [
      ranked(entries, (words) => wanted.every((each) => words.some((word) => isFormOf(each, word)))),
      ranked(entries, (words) => wanted.every((each) => words.some((word) => word.startsWith(each)))),
      ranked(
        entries,
        (words) => words.length > 0 && words.every((word) => wanted.some((each) => isFormOf(each, word))),
      ),
    ];
    return tries.find((found) => found.length > 0) ?? [];
  };
}

/** Those that fit by a name come first, the shortest name before the rest, and an English label before its equals. */
function ranked(entries: readonly Worded[], fits: (words: readonly string[]) => boolean): IconEntry[] {
  const found = entries.flatMap(({ icon, names, words }) => {
    const lengths = names.flatMap((name, place) => (fits(name) ? name.length + (place === 0 ? 0 : 0.5) : []));
    if (lengths.length === 0 && !fits(words)) return [];
    return { icon, length: Math.min(...lengths, Number.MAX_SAFE_INTEGER), group: GROUPS.indexOf(icon.group) };
  });
  return found.sort((one, other) => one.length - other.length || one.group - other.group).map(({ icon }) => icon);
}
