import * as z from 'zod';
import { MOST_SUPPLY_DICE } from './options.ts';
import { RESOURCES, TRIBES } from './pieces.ts';

const seat = z.int().min(0);
const by = z.literal('chance');
const resource = z.enum(RESOURCES);
const tribe = z.enum(TRIBES);
const face = z.int().min(1).max(6);
const dice = z.tuple([face, face]).readonly();
const supplyDice = z.array(face).min(1).max(MOST_SUPPLY_DICE).readonly();
const counts = z.partialRecord(resource, z.int().min(0).max(9999));

const place = { type: z.literal('place'), meeples: counts };
const tribute = { type: z.literal('tribute'), gifts: z.partialRecord(tribe, counts) };

export const moveSchema = z.discriminatedUnion('type', [z.strictObject(place), z.strictObject(tribute)]);

export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({ by, type: z.literal('roll-off'), seat, dice }),
  z.strictObject({ by, type: z.literal('favour'), tribe, resource }),
  z.strictObject({ by, type: z.literal('supply'), resource, dice: supplyDice }),
  z.strictObject({ by: seat, ...place }),
  z.strictObject({ by: seat, ...tribute }),
]);

export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
