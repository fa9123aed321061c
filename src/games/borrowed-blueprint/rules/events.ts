import * as z from 'zod';
import { CELLS, PIECES } from '../cards/grid.ts';

export const LONGEST_MESSAGE = 500;

const index = z.int().min(0);
const seat = index;
const piece = z.enum(PIECES);
const cell = z.enum(CELLS);
const cells = z
  .record(piece, cell)
  .refine((layout) => new Set(Object.values(layout)).size === PIECES.length, 'a card has six different cells');

const move = { type: z.literal('move'), piece, cell: cell.nullable() };
const say = { type: z.literal('say'), text: z.string().max(LONGEST_MESSAGE).regex(/\S/, 'a message needs some words') };
const slip = { type: z.literal('slip'), team: index, piece: piece.nullable(), reason: z.string().max(200).optional() };
const forfeit = { type: z.literal('forfeit'), piece };
const overrule = { type: z.literal('overrule'), slip: index };
/** `clue` counts the messages of that team's director in this round. */
const flag = { type: z.literal('flag'), team: index, clue: index };
const charge = { type: z.literal('charge'), team: index, clue: index, piece: piece.nullable() };

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject(move),
  z.strictObject(say),
  z.strictObject(slip),
  z.strictObject(forfeit),
  z.strictObject(overrule),
  z.strictObject(flag),
  z.strictObject(charge),
]);

export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({
    by: z.literal('chance'),
    type: z.literal('deal'),
    card: z.strictObject({ name: z.string().max(80), cells }),
  }),
  z.strictObject({ by: z.literal('clock'), type: z.literal('bell') }),
  z.strictObject({ by: seat, ...move }),
  z.strictObject({ by: seat, ...say, hidden: z.array(z.tuple([index, index])).optional() }),
  z.strictObject({ by: z.union([z.literal('referee'), seat]), ...slip }),
  z.strictObject({ by: seat, ...forfeit }),
  z.strictObject({ by: z.literal('host'), ...overrule }),
  z.strictObject({ by: seat, ...flag }),
  z.strictObject({ by: z.literal('host'), ...charge }),
  z.strictObject({ by: z.literal('host'), type: z.literal('join'), team: index }),
]);

export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
