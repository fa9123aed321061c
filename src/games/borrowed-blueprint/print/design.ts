import { reader, tabulate } from '#base';
import type { Art } from '#engine';
import type { Book } from '#print';
import { type Piece, type Size, sizeOf } from '../cards/grid.ts';
import { artOfPack, type BlueprintPack, optionsOfPack, sizeOfPack } from '../cards/pack.ts';
import { namesOf } from '../language/setting.ts';
import { LANGS } from '../language/tongues.ts';
import { phrasesOf } from '../language/words/phrase-bank.ts';
import type { KitOptions } from './kit.ts';

/** What sets one kit apart from another, but for its cards. Words that the fonts can't set are empty, and get a line to write on. */
export interface Design {
  /** The pack's name. */
  readonly title?: string;
  readonly size: Size;
  readonly rounds: number;
  readonly names: Readonly<Partial<Record<Piece, string>>>;
  readonly phrases: readonly string[];
  readonly art: Art;
}

export function designOf(book: Book, options: KitOptions, pack?: BlueprintPack): Design {
  const { rounds, clues } = options;
  const lang = clues ?? LANGS.find((one) => one === reader().language);
  const words = { ...(pack ? optionsOfPack(pack) : { names: {}, phrases: [] }), lang };
  const phrases = clues || words.phrases.length > 0 ? phrasesOf(words).map((phrase) => book.printable(phrase)) : [];
  if (!pack) return { size: sizeOf(options), rounds, names: {}, phrases, art: {} };
  const [size, names] = [sizeOfPack(pack), namesOf(words)];
  return {
    title: book.printable(pack.name),
    size,
    rounds,
    names: tabulate(
      size.pieces.filter((piece) => names[piece]),
      (piece) => book.printable(names[piece] ?? ''),
    ),
    phrases,
    art: artOfPack(pack),
  };
}

export function hasNames({ names }: Design): boolean {
  return Object.keys(names).length > 0;
}

/** In squares. */
export function longerSide({ size }: Design): number {
  return Math.max(size.columns, size.rows);
}
