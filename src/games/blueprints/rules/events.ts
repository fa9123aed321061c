import * as z from 'zod';
import { say } from '../messages/index.ts';
import { COLUMNS, isCardOfAnySize, ROWS } from './card.ts';
import { MATERIALS } from './dice.ts';

export const cardSchema = z.string().refine(isCardOfAnySize, { error: () => say('notation.cardForm') });

const seat = z.int().min(0);
const material = z.enum(MATERIALS);
const die = { material, value: z.int().min(1).max(6) };
const index = (length: number) =>
  z
    .int()
    .min(0)
    .max(length - 1);
const by = z.literal('chance');

const build = {
  type: z.literal('build'),
  ...die,
  space: z
    .tuple([index(ROWS), index(COLUMNS)])
    .readonly()
    .nullable(),
};
const discard = { type: z.literal('discard'), ...die };

export const moveSchema = z.discriminatedUnion('type', [z.strictObject(build), z.strictObject(discard)]);

export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({ by, type: z.literal('first'), seat }),
  z.strictObject({ by, type: z.literal('demand'), material }),
  z.strictObject({ by, type: z.literal('deal'), seat, card: cardSchema }),
  z.strictObject({ by, type: z.literal('draw'), ...die }),
  z.strictObject({ by: seat, ...build }),
  z.strictObject({ by: seat, ...discard }),
]);

export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
