/** Each bot does whichever job its seat has. None makes mistakes: they differ in their words, and in how long they take. */

import { at, hash } from '#base';
import { type BotLevel, READY } from '#engine';
import type { Style } from '../language/meaning/places.ts';
import { settingOf } from '../language/setting.ts';
import type { Move } from '../rules/events.ts';
import { directorOf } from '../rules/teams.ts';
import type { View } from '../rules/view.ts';
import { build } from './builder.ts';
import { direct } from './director.ts';

interface Temperament {
  readonly level: string;
  readonly style: Style;
  /** Average seconds to think of a clue, and to follow one, in a match against another team. */
  readonly seconds: { readonly director: number; readonly builder: number };
}

const TEMPERAMENTS: readonly Temperament[] = [
  { level: 'easy', style: 'plain', seconds: { director: 12, builder: 7.5 } },
  { level: 'medium', style: 'counted', seconds: { director: 9.5, builder: 6 } },
  { level: 'hard', style: 'fancy', seconds: { director: 8, builder: 5 } },
];

const PROMPT_SECONDS = 1.5;
/** With no rival team there is nobody to be fair to, and waiting is only dull. */
const COOPERATIVE_SHARE = 0.3;

function pace({ stage, mine, seat, teams, round }: View, { seconds }: Temperament): number {
  if (stage !== 'build' || !mine || mine.job === 'listener') return PROMPT_SECONDS;
  const last = mine.acts.at(-1);
  // A director thinks after a move and a builder after a clue. Answers, and the rest of a long clue, come promptly.
  const thinks = mine.job === 'director' ? last?.type !== 'say' : last?.type === 'say' && last.by !== seat;
  if (!thinks) return PROMPT_SECONDS;
  // From half to one and a half times the average, by nothing but what this seat has seen.
  const luck = 0.5 + (hash(JSON.stringify([mine.acts.length, last]), round) >>> 0) / 2 ** 32;
  return seconds[mine.job] * luck * (teams.length === 1 ? COOPERATIVE_SHARE : 1);
}

export const BOTS: readonly BotLevel<View, Move>[] = TEMPERAMENTS.map((temperament) => ({
  level: temperament.level,
  pace: (view) => pace(view, temperament),
  play({ stage, mine, seat, teams, round, options }, _, random) {
    if (stage === 'check') return READY;
    if (!mine || seat === null) return null;
    if (stage === 'read') return mine.card ? READY : null;
    const setting = settingOf(options);
    if (mine.card) return direct(mine, mine.card, seat, { style: temperament.style, random, setting });
    return mine.job === 'builder' ? build(mine, seat, directorOf(at(teams, mine.team), round), setting) : null;
  },
}));
