/** What clients may send. Moves and options are checked again by their game, which has the better words for it. */
import * as z from 'zod';
import { LANGUAGES } from '#base';
import { actionSchema, closesAtSchema, registerSchema, slowHoursSchema } from '#table';

const LONGEST_ID = 128;

const id = z.union([z.string().max(LONGEST_ID), z.number()]).describe('Yours to make up, and new for each request.');
const phase = z.string().describe("The table's `phase` when this was chosen.");
const move = z.looseObject({ type: z.string() }).describe('An event without `by`, or `ready` or `unlock`.');

/** Of what the server answers, and not of what it is sent. */
export const textSchema = z
  .unknown()
  .describe("The same as keys and values, for the app's own catalogues. Keys change freely.");

export const shareSchema = z
  .object({ status: z.enum(['connecting', 'open', 'down']), link: z.string().nullable() })
  .describe('Under `serve --share`: the public link, which is `null` unless it works.');

export const openingSchema = z.object({
  game: z.string(),
  options: z.unknown().optional().describe("The game's options. Any that is left out gets its default."),
  hints: z.boolean().optional(),
  suggests: z.boolean().optional().describe('Options that are left out follow the number of players, as in the app.'),
  language: z.enum(LANGUAGES).optional().describe('Clues are given in it, unless the options say otherwise.'),
  pack: z.unknown().optional().describe('Your own pieces and cards. Nobody is shown a card before the rules show it.'),
  register: registerSchema.optional(),
  readAlong: z.boolean().optional(),
  slowHours: slowHoursSchema.optional(),
  homework: z
    .object({ closesAt: closesAtSchema, level: z.string().optional() })
    .optional()
    .describe('Each who joins plays a match of their own with a bot, and is shown no other.'),
});
export const moveSchema = z.object({ id, phase, move });
export const draftSchema = z.object({ phase, move: move.nullable().describe('`null` clears the draft.') });
export const actionRequestSchema = z.object({ id: id.optional(), action: actionSchema });

export const botSchema = z.object({ id: id.optional(), level: z.string().optional() });
export const startSchema = z.object({ id: id.optional(), phase: phase.optional() });

export const helloSchema = z.strictObject({
  token: z.string().nullish(),
  tv: z.boolean().optional(),
  wall: z.boolean().optional(),
});
export const frameSchema = z.discriminatedUnion('type', [
  moveSchema.extend({ type: z.literal('move') }),
  draftSchema.extend({ type: z.literal('draft'), id }),
  actionRequestSchema.extend({ type: z.literal('action'), id }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('wall'), wanted: z.boolean() }),
]);
/** Enough of a frame to say which one is being refused. */
export const frameIdSchema = z.object({ id });
