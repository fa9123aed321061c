/** The game with its view described, for those who write bots. The app takes `game.ts`, and so never loads these words. */
import * as z from 'zod';
import { borderlords as game } from './game.ts';
import { optionsSchema } from './rules/options.ts';
import { RESOURCES, TRIBES } from './rules/pieces.ts';
import type { View } from './rules/view.ts';

const count = z.int().min(0);
const seat = count;
const face = z.int().min(1).max(6);
const resource = z.enum(RESOURCES);
const tribe = z.enum(TRIBES);
const counts = z.record(resource, count);
const boxes = z.record(tribe, counts);

const roll = z.strictObject({
  seat: seat.describe('Who rolled.'),
  dice: z.tuple([face, face]).describe('The faces.'),
});

const rollOff = z.strictObject({
  heats: z.array(z.array(roll)).describe('The rolls. Those who tie for highest roll again, in a new heat.'),
  due: z.array(seat).describe('Who is still to roll.'),
  winner: seat.nullable().describe('`null` until it is settled.'),
});

const delivery = z.strictObject({
  resource: resource.describe('What was rolled for.'),
  dice: z.array(face).describe('The faces.'),
  cubes: count.describe('What went to the mat: fewer than the dice show, if the supply ran short.'),
});

const gathering = z.strictObject({
  mat: counts.describe('The cubes that were on the mat.'),
  placements: z.array(counts).describe('By seat: its meeples.'),
  gathered: z.array(counts).describe('By seat: the cubes that it took.'),
  left: counts.describe('The cubes that nobody took.'),
});

const mine = z.strictObject({
  placement: counts.nullable().describe("This round's meeples. `null` until they are placed."),
  hand: counts.describe('The cubes that the viewer must give away in this round.'),
  boxes: boxes.describe('All that the viewer has given to each tribe so far.'),
});

const alliance = z.strictObject({
  tribe: tribe.describe('Whose boxes these are.'),
  gifts: z.array(counts).describe('By seat: the cubes given.'),
  values: z.array(count).describe('By seat: what they are worth to the tribe.'),
  points: z.array(z.number()).describe('By seat: the points won.'),
});

const view: z.ZodType<View> = z.strictObject({
  seat: seat.nullable().describe("The viewer's seat, from 0. `null` for the audience."),
  players: count.describe('How many seats there are.'),
  options: optionsSchema.describe("The game's options, with every value written out."),
  step: z
    .enum(['roll-off', 'favour', 'supply', 'place', 'tribute', 'over'])
    .describe('The type of event that is due. A bot is asked at `place` and at `tribute`.'),
  rollOff: rollOff.describe('Who rolls the dice first. It is ceremony, and changes nothing.'),
  favours: z
    .array(resource)
    .describe(`The resource that each tribe in play favours, in this order: ${TRIBES.join(', ')}.`),
  round: count.describe('Rounds finished.'),
  supply: counts.describe('The cubes that have yet to come to the mat.'),
  mat: counts.describe('The cubes on the mat.'),
  deliveries: z.array(delivery).describe("This round's supply rolls."),
  gatherings: z.array(gathering).describe("Each round's meeples once they are revealed, oldest first."),
  mine: mine.nullable().describe("What is behind the viewer's screen. `null` for the audience."),
  shownBoxes: z
    .array(boxes)
    .nullable()
    .describe('By seat, with the option `openTribute`: its boxes when the last round ended. Otherwise `null`.'),
  alliances: z.array(alliance).nullable().describe("Each tribe's boxes, opened. `null` until the game is over."),
});

export const borderlords: typeof game = { ...game, schemas: { ...game.schemas, view } };
