import * as z from 'zod';
import { parseTyped } from '#base';
import { PACK_FORMAT, readPicture } from '#engine';
import { checkCell, checkPiece, SIZES } from '../../cards/grid.ts';
import { type BlueprintPack, MOST_CARDS, sizeOfPack } from '../../cards/pack.ts';

const side = z.int().min(SIZES.side.min).max(SIZES.side.max);
const picture = z.unknown().transform(readPicture).optional();
const draftSchema = z.object({
  format: z.literal(PACK_FORMAT),
  game: z.string(),
  name: z.string(),
  columns: side,
  rows: side,
  pieces: z
    .array(z.object({ name: z.string().optional(), picture }))
    .min(SIZES.pieces.min)
    .max(SIZES.pieces.max),
  scene: picture,
  cards: z.array(z.object({ name: z.string(), cells: z.record(z.string(), z.string()) })).max(MOST_CARDS),
  phrases: z.array(z.string()),
});

/** A draft as the editor leaves it: its cards may lack pieces, and two pieces may share a name. */
export function readDraft(input: unknown): BlueprintPack {
  const draft = parseTyped<unknown>(draftSchema, input) as BlueprintPack;
  const size = sizeOfPack(draft);
  for (const [piece, cell] of draft.cards.flatMap(({ cells }) => Object.entries(cells))) {
    checkPiece(piece, size);
    checkCell(cell, size);
  }
  return draft;
}
