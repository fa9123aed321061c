/** A teacher's own pieces, pictures and cards. */

import { at } from '#base';
import type { Art, Pack } from '#engine';
import { type Card, LETTERS, type Names, type Size, sizeOf } from './grid.ts';

/** Of a pack, or of a card. */
export const LONGEST_TITLE = 80;
export const LONGEST_NAME = 40;
export const LONGEST_PHRASE = 60;
export const MOST_PHRASES = 30;
export const MOST_CARDS = 200;

export interface PackPiece {
  readonly name?: string;
  readonly picture?: string;
}

export interface BlueprintPack extends Pack {
  readonly columns: number;
  readonly rows: number;
  /** They take the letters in order. */
  readonly pieces: readonly PackPiece[];
  /** A picture behind the grid. */
  readonly scene?: string;
  readonly cards: readonly Card[];
  readonly phrases: readonly string[];
}

export function sizeOfPack({ columns, rows, pieces }: Pick<BlueprintPack, 'columns' | 'rows' | 'pieces'>): Size {
  return sizeOf({ columns, rows, pieces: pieces.length });
}

function byLetter({ pieces }: BlueprintPack, field: 'name' | 'picture'): Names {
  return Object.fromEntries(pieces.flatMap((each, index) => (each[field] ? [[at(LETTERS, index), each[field]]] : [])));
}

export function optionsOfPack(pack: BlueprintPack) {
  const { columns, rows, pieces, phrases } = pack;
  return { columns, rows, pieces: pieces.length, names: byLetter(pack, 'name'), phrases: [...phrases] };
}

/** Each piece's picture under its letter, and the `scene`. */
export function artOfPack(pack: BlueprintPack): Art {
  return { ...byLetter(pack, 'picture'), ...(pack.scene && { scene: pack.scene }) };
}
