/** What the sideshow has on, one item after another. */

import { at } from '#base';
import type { View } from '../../rules/view.ts';

/** Things that a director might say. None names a piece, so that no builder can take one for a clue. */
const QUESTIONS = [
  { phrase: 'distance', why: 'distance' },
  { phrase: 'coordinate', offence: 'coordinate' },
  { phrase: 'row', offence: 'row' },
  { phrase: 'knight', why: 'distance' },
  { phrase: 'ordinal', why: 'counting' },
  { phrase: 'square', offence: 'square' },
  { phrase: 'compass', why: 'bearing' },
  { phrase: 'column', offence: 'column' },
  { phrase: 'clock', why: 'bearing' },
  { phrase: 'edge', why: 'counting' },
  { phrase: 'spelt', offence: 'coordinate' },
  { phrase: 'diagonal', why: 'neighbour' },
  { phrase: 'numbered', offence: 'column' },
  { phrase: 'between', why: 'neighbour' },
] as const;

const UNDER_STRICT = { phrase: 'ordinal', offence: 'ordinal' } as const;

/** About as many as are asked in a round, so that the next one starts with others. */
const QUESTIONS_A_ROUND = 5;

export type Question = (typeof QUESTIONS)[number] | typeof UNDER_STRICT;

/** A grid from an earlier check. */
export interface LookBack {
  readonly round: number;
  readonly team: number;
}

/** Earlier grids, the latest and best first, take turns with questions. With no memory aids, old cards stay put away. */
export function itemAt(turn: number, view: View, hasAids: boolean): Question | LookBack {
  const grids = hasAids ? lookBacks(view) : [];
  if (grids.length === 0) return question(turn, view);
  const pair = Math.floor(turn / 2);
  return turn % 2 === 0 ? at(grids, pair % grids.length) : question(pair, view);
}

function question(asked: number, { round, options }: View): Question {
  const next = at(QUESTIONS, (round * QUESTIONS_A_ROUND + asked) % QUESTIONS.length);
  const isStrict = options.talk === 'typed' && options.referee === 'strict';
  return isStrict && next.phrase === 'ordinal' ? UNDER_STRICT : next;
}

function lookBacks({ checks }: View): LookBack[] {
  return [...checks.entries()]
    .toReversed()
    .flatMap(([round, { markings }]) =>
      [...markings.keys()]
        .sort((one, other) => at(markings, other).points - at(markings, one).points)
        .map((team) => ({ round, team })),
    );
}
