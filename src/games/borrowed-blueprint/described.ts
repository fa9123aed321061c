/** The game with its view described, for those who write bots. The app takes `game.ts`, and so never loads these words. */
import * as z from 'zod';
import { LETTERS } from './cards/grid.ts';
import { borrowedBlueprint as game } from './game.ts';
import { optionsSchema } from './rules/options.ts';
import { BLACKED_OUT } from './rules/view.ts';

const count = z.int().min(0);
const seat = count;
const piece = z.enum(LETTERS);
const cell = z.string().regex(/^[A-Z]\d$/);
const teams = z.array(z.array(seat));
const grid = z
  .partialRecord(piece, cell.nullable())
  .describe('The cell of each piece in play, or `null` while it is off the grid.');

const card = z.strictObject({
  name: z.string().describe("The card's title."),
  cells: z
    .partialRecord(piece, cell)
    .describe("Where each piece belongs, such as `B3`: a column from the builder's left, and a row from the top."),
});

const act = z.strictObject({
  by: z.union([seat, z.literal('referee')]).describe('Who did it.'),
  type: z
    .enum(['move', 'say', 'slip', 'forfeit'])
    .describe('A piece moved, a message, a slip called, or a piece given up for one.'),
  piece: piece.nullable().optional().describe('In all but `say`: the piece. `null` in a slip that names none.'),
  cell: cell.nullable().optional().describe('In `move`: where to, or `null` for off the grid.'),
  text: z
    .string()
    .optional()
    .describe(`In \`say\`: the words. Until the check, ${BLACKED_OUT} stands for forbidden ones.`),
  hidden: z
    .array(z.tuple([count, count]))
    .optional()
    .describe('In `say`, from the check on: where each forbidden part starts and ends, in UTF-16 units.'),
  team: count.optional().describe('In `slip`: the team that is charged.'),
  reason: z.string().optional().describe('In `slip`: why.'),
});

const mine = z.strictObject({
  team: count.describe("The viewer's team, from 0."),
  job: z.enum(['director', 'builder', 'listener']).describe("The viewer's job in this round."),
  card: card.nullable().describe('The layout to describe. `null` for all but the director.'),
  grid,
  acts: z.array(act).describe('What the team has said and done in this round, oldest first.'),
  ineligible: z.array(piece).describe('The pieces that slips have put out of the scoring.'),
  choicesOwed: count.describe('Slips that named no piece. For each, the director must `forfeit` one or lose a point.'),
  callsLeft: count.describe('The slips that the viewer may still call.'),
});

const flag = z.strictObject({
  clue: count.describe("Which of the director's messages, from 0."),
  by: seat.describe('Who pointed to it.'),
});

const bench = z.strictObject({
  grid,
  acts: z.array(act).describe('What the team said and did, as it was typed.'),
  isAbridged: z.boolean().describe('There was more than a view holds. The record has it all.'),
  flags: z.array(flag).describe('The messages that players have asked the host to look at.'),
});

const slip = z.strictObject({
  by: z.union([seat, z.enum(['referee', 'host'])]).describe('Who called it.'),
  team: count.describe('The team that is charged.'),
  piece: piece.nullable().describe('The piece that it costs. `null` while that choice is owed.'),
  isChosen: z.boolean().describe('The director chose the piece.'),
  reason: z.string().nullable().describe('Why, if that was said.'),
  isOverruled: z.boolean().describe('The host has struck it out.'),
  clue: count.optional().describe("For one that the host charged at the check: which of the director's messages."),
});

const marking = z.strictObject({
  marks: z
    .partialRecord(piece, z.enum(['hit', 'miss', 'off', 'shared', 'ineligible']))
    .describe('How each piece fared. Only a `hit` scores.'),
  penalty: count.describe('The points lost for choices that were never made.'),
  points: count.describe("The team's points for the round."),
});

const check = z.strictObject({
  card: card.describe("The round's card."),
  teams: teams.describe('The teams as they were in that round.'),
  benches: z.array(bench).describe('By team: its work.'),
  slips: z.array(slip).describe("All teams' slips, in the order that they were called."),
  markings: z.array(marking).describe("By team: its marks. The host's rulings can still change the latest."),
});

const view = z.strictObject({
  seat: seat.nullable().describe("The viewer's seat, from 0. `null` for the audience."),
  options: optionsSchema.describe("The game's options, with every value written out."),
  teams: teams.describe("Each team's seats, in the order that its jobs go round."),
  stage: z
    .enum(['deal', 'read', 'build', 'check', 'over'])
    .describe('The part of the round. Every bot is asked again and again during `read`, `build` and `check`.'),
  round: count.describe('The round in play, from 0.'),
  mine: mine.nullable().describe("The viewer's own team during `read` and `build`. Otherwise `null`."),
  checks: z.array(check).describe('The rounds that have been laid open, oldest first.'),
  totals: z.array(count).describe('By team: its points from the rounds whose check has ended.'),
});

export const borrowedBlueprint: typeof game = { ...game, schemas: { ...game.schemas, view } };
