import * as z from 'zod';
import { LARGEST, LETTERS } from '../cards/grid.ts';

export const LONGEST_MESSAGE = 500;

const index = z.int().min(0);
const seat = index;
const piece = z.enum(LETTERS);
const cell = z.enum(LARGEST.cells);
const cells = z.partialRecord(piece, cell);
const text = z.string().max(LONGEST_MESSAGE).regex(/\S/, 'a message needs some words');
const reason = z.string().max(200).optional();

const move = z.strictObject({ type: z.literal('move'), piece, cell: cell.nullable() });
const say = z.strictObject({ type: z.literal('say'), text });
const slip = z.strictObject({ type: z.literal('slip'), team: index, piece: piece.nullable(), reason });
const forfeit = z.strictObject({ type: z.literal('forfeit'), piece });
const overrule = z.strictObject({ type: z.literal('overrule'), slip: index });
/** `clue` counts the messages of that team's director in this round. */
const flag = z.strictObject({ type: z.literal('flag'), team: index, clue: index });
const charge = z.strictObject({ type: z.literal('charge'), team: index, clue: index, piece: piece.nullable() });

export const moveSchema = z.discriminatedUnion('type', [move, say, slip, forfeit, overrule, flag, charge]);

export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({
    by: z.literal('chance'),
    type: z.literal('deal'),
    card: z.strictObject({ name: z.string().max(80), cells }),
  }),
  z.strictObject({ by: z.literal('clock'), type: z.literal('bell') }),
  z.strictObject({ by: seat, ...move.shape }),
  z.strictObject({ by: seat, ...say.shape, hidden: z.array(z.tuple([index, index])).optional() }),
  z.strictObject({ by: z.union([z.literal('referee'), seat]), ...slip.shape }),
  z.strictObject({ by: seat, ...forfeit.shape }),
  z.strictObject({ by: z.literal('host'), ...overrule.shape }),
  z.strictObject({ by: seat, ...flag.shape }),
  z.strictObject({ by: z.literal('host'), ...charge.shape }),
  z.strictObject({ by: z.literal('host'), type: z.literal('join'), team: index }),
]);

export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
