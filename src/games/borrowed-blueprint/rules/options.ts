import * as z from 'zod';
import { range } from '#base';
import { clockOption, dial, labelled, type OptionLabel } from '#engine';
import { GRADES } from '../cards/fresh.ts';
import { CLASSIC, LETTERS, SIZES } from '../cards/grid.ts';
import { LONGEST_NAME, LONGEST_PHRASE, MOST_PHRASES } from '../cards/pack.ts';
import { LANGS, TONGUES, USUAL_LANG } from '../language/tongues.ts';
import { message } from '../messages/index.ts';

export const ROUNDS = 6;
export const MOST_ROUNDS = 12;

const TALKS = ['spoken', 'typed'] as const;
const REFEREES = ['standard', 'strict', 'practice'] as const;
const DECKS = ['classic', 'fresh'] as const;
const team = z.array(z.int().min(0)).max(40);

/** The printed kit offers the same choice. */
export const GRADE_LABEL: OptionLabel = {
  title: message('option.grade'),
  choices: (['any', ...GRADES] as const).map((value) => ({ label: message(`grade.${value}`), value })),
};

export const optionsSchema = z.strictObject({
  teams: labelled(z.array(team).max(40).nullable().default(null), {
    title: message('option.teams'),
    description: message('option.teams.description'),
    group: 'custom',
  }),
  mixTeams: labelled(z.boolean().default(false), {
    title: message('option.mixTeams'),
    description: message('option.mixTeams.description'),
  }),
  rounds: labelled(z.int().min(1).max(MOST_ROUNDS).default(ROUNDS), {
    title: message('option.rounds'),
    choices: range(MOST_ROUNDS).map((index) => ({
      label: message('option.rounds.count', { rounds: index + 1 }),
      value: index + 1,
    })),
  }),
  readSeconds: clockOption(message('option.readSeconds'), 20, [10, 20, 30, 45, 60]),
  buildSeconds: clockOption(message('option.buildSeconds'), 90, [60, 90, 120, 180, 300]),
  talk: labelled(z.enum(TALKS).default('spoken'), {
    title: message('option.talk'),
    description: message('option.talk.description'),
    choices: TALKS.map((value) => ({ label: message(`option.talk.${value}`), value })),
  }),
  lang: labelled(z.enum(LANGS).default(USUAL_LANG), {
    title: message('option.lang'),
    description: message('option.lang.description'),
    choices: LANGS.map((value) => ({ label: TONGUES[value].name, value })),
  }),
  typists: labelled(team.default([]), { title: message('option.typists'), group: 'custom' }),
  referee: labelled(z.enum(REFEREES).default('standard'), {
    title: message('option.referee'),
    choices: REFEREES.map((value) => ({ label: message(`option.referee.${value}`), value })),
  }),
  deck: labelled(z.enum(DECKS).default('classic'), {
    title: message('option.deck'),
    yieldsToPack: true,
    choices: DECKS.map((value) => ({ label: message(`option.deck.${value}`), value })),
  }),
  grade: labelled(z.enum(['any', ...GRADES]).default('any'), GRADE_LABEL),
  columns: dial(message('option.columns'), CLASSIC.columns, SIZES.side.min, SIZES.side.max, { yieldsToPack: true }),
  rows: dial(message('option.rows'), CLASSIC.rows, SIZES.side.min, SIZES.side.max, { yieldsToPack: true }),
  pieces: dial(message('option.pieces'), CLASSIC.pieces.length, SIZES.pieces.min, SIZES.pieces.max, {
    yieldsToPack: true,
  }),
  names: labelled(z.partialRecord(z.enum(LETTERS), z.string().max(LONGEST_NAME)).default({}), {
    title: message('option.names'),
    group: 'custom',
  }),
  phrases: labelled(z.array(z.string().max(LONGEST_PHRASE)).max(MOST_PHRASES).default([]), {
    title: message('option.phrases'),
    group: 'custom',
  }),
  skip: labelled(z.array(z.string().max(80)).max(MOST_ROUNDS).default([]), {
    title: message('option.skip'),
    group: 'custom',
  }),
});

export type Options = z.infer<typeof optionsSchema>;

export function mostPoints({ rounds, pieces }: Options): number {
  return rounds * pieces;
}

/** A team types if the table does, or if one of its players needs to. */
export function isTyping({ talk, typists }: Options, team: readonly number[]): boolean {
  return talk === 'typed' || team.some((seat) => typists.includes(seat));
}
