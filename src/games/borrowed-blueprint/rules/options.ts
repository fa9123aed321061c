import * as z from 'zod';
import { clockOption, labelled, type OptionLabel } from '#engine';
import { GRADES } from '../cards/fresh.ts';
import { PIECES } from '../cards/grid.ts';
import { message } from '../messages/index.ts';

export const ROUNDS = 6;
export const MOST_POINTS = ROUNDS * PIECES.length;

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
  readSeconds: clockOption(message('option.readSeconds'), 20, [10, 20, 30, 45, 60]),
  buildSeconds: clockOption(message('option.buildSeconds'), 90, [60, 90, 120, 180, 300]),
  talk: labelled(z.enum(TALKS).default('spoken'), {
    title: message('option.talk'),
    description: message('option.talk.description'),
    choices: TALKS.map((value) => ({ label: message(`option.talk.${value}`), value })),
  }),
  referee: labelled(z.enum(REFEREES).default('standard'), {
    title: message('option.referee'),
    choices: REFEREES.map((value) => ({ label: message(`option.referee.${value}`), value })),
  }),
  deck: labelled(z.enum(DECKS).default('classic'), {
    title: message('option.deck'),
    choices: DECKS.map((value) => ({ label: message(`option.deck.${value}`), value })),
  }),
  grade: labelled(z.enum(['any', ...GRADES]).default('any'), GRADE_LABEL),
  skip: labelled(z.array(z.string().max(80)).max(ROUNDS).default([]), {
    title: message('option.skip'),
    group: 'custom',
  }),
});

export type Options = z.infer<typeof optionsSchema>;
