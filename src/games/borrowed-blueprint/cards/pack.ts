/** A teacher's own pieces, pictures and cards. */

import * as z from 'zod';
import { at, parse, quote, within } from '#base';
import { type Art, PACK_FORMAT, type Pack, pictureSchema } from '#engine';
import { message } from '../messages/index.ts';
import { type Card, checkCard, LETTERS, type Names, SIZES, type Size, sizeOf } from './grid.ts';

export const LONGEST_NAME = 40;
export const LONGEST_PHRASE = 60;
export const MOST_PHRASES = 30;
const MOST_CARDS = 200;

export interface BlueprintPack extends Pack {
  readonly columns: number;
  readonly rows: number;
  /** They take the letters in order. */
  readonly pieces: readonly { readonly name?: string; readonly picture?: string }[];
  /** A picture behind the grid. */
  readonly scene?: string;
  readonly cards: readonly Card[];
  readonly phrases: readonly string[];
}

const side = z.int().min(SIZES.side.min).max(SIZES.side.max);
const piece = z.object({ name: z.string().max(LONGEST_NAME).optional(), picture: pictureSchema.optional() });
const card = z.object({ name: z.string().max(80), cells: z.record(z.string(), z.string()) });
const packSchema = z.object({
  format: z.literal(PACK_FORMAT),
  game: z.string(),
  name: z.string().max(80),
  columns: side,
  rows: side,
  pieces: z.array(piece).min(SIZES.pieces.min).max(SIZES.pieces.max),
  scene: pictureSchema.optional(),
  cards: z.array(z.unknown()).max(MOST_CARDS).default([]),
  phrases: z.array(z.string().max(LONGEST_PHRASE)).max(MOST_PHRASES).default([]),
});

export function readBlueprintPack(input: unknown): BlueprintPack {
  const pack = parse(packSchema, input);
  const size = sizeOfPack(pack);
  const cards = pack.cards.map((written, index) => {
    const name = quote((written as Partial<Card> | null)?.name ?? '');
    return within(message('pack.card', { number: index + 1, name }), () => checkCard(parse(card, written), size));
  });
  return { ...pack, cards };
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
