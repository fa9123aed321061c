/** The game with its view described, for those who write bots. The app takes `game.ts`, and so never loads these words. */
import * as z from 'zod';
import { blueprints as game } from './game.ts';
import { AWARDS, TIE_BREAKS } from './rules/awards.ts';
import { MATERIALS } from './rules/dice.ts';
import { optionsSchema } from './rules/options.ts';
import { LINES, PRIZES } from './rules/scoring.ts';
import type { View } from './rules/view.ts';

const count = z.int().min(0);
const seat = count;
const material = z.enum(MATERIALS);

const die = z.strictObject({
  material: material.describe('What the die is made of.'),
  value: z.int().min(1).max(6).describe('The face that is up.'),
});

const site = z.strictObject({
  card: z.string().describe('The heights that the card asks for, back row first: `210/120`. Nothing may stand on a 0.'),
  building: z
    .array(z.array(die))
    .describe("Six stacks, each from the ground up. A move's `space`, `[row, column]`, is stack 3 × row + column."),
});

const honour = z.strictObject({
  seat: seat.describe('Who took it.'),
  tie: z
    .strictObject({
      rival: seat.describe('The closest rival.'),
      by: z.enum(TIE_BREAKS).describe('What settled it.'),
    })
    .nullable()
    .describe('`null` unless somebody had as good a claim.'),
});

const reveal = z.strictObject({
  starter: seat.describe('Who moved first in that round.'),
  demand: z.array(material).describe('The materials that were in demand.'),
  sites: z.array(site).describe('By seat: the card and the finished building.'),
  scores: z.array(z.record(z.enum([...LINES, 'total']), z.number())).describe('By seat: building points.'),
  ranking: z.array(seat).describe('Seats, best first. The last starts the next round.'),
  awards: z.partialRecord(z.enum(AWARDS), honour).describe('The awards that were given.'),
  prizes: z.partialRecord(z.enum(PRIZES), honour).describe('The prizes that were won.'),
});

const take = z.strictObject({
  seat: seat.describe('Who took it.'),
  die: die.describe('The die.'),
  use: z.enum(['built', 'set-aside', 'discarded']).describe('What became of it. Where it was built is secret.'),
});

const view: z.ZodType<View> = z.strictObject({
  seat: seat.nullable().describe("The viewer's seat, from 0. `null` for the audience."),
  players: count.describe('How many seats there are.'),
  options: optionsSchema.describe("The game's options, with every value written out."),
  step: z
    .enum(['first', 'demand', 'deal', 'draw', 'build', 'discard', 'over'])
    .describe('The type of event that is due. A bot is asked at `build` and, with two players, at `discard`.'),
  mover: seat.describe('Whose turn it is.'),
  starter: seat.nullable().describe('Who moves first in this round. `null` until that is drawn.'),
  turn: count.describe("Turns finished in this round, all seats' together."),
  demand: z.array(material).describe('The two materials in demand, in the order that they break ties.'),
  bag: z.record(material, count).describe('The dice that are still in the bag.'),
  pool: z.array(die.nullable()).describe('The dice on offer. A slot is `null` while it is empty.'),
  takes: z.array(take).describe('Every die that has left the pool in this round, oldest first.'),
  mine: site.nullable().describe("What is behind the viewer's screen. `null` for the audience, and before the deal."),
  reveals: z.array(reveal).describe('The rounds that have been scored, oldest first.'),
});

export const blueprints: typeof game = { ...game, schemas: { ...game.schemas, view } };
