import { sum } from '#base';
import type { Daily } from '#ui';
import { tongueOf } from '../../language/setting.ts';
import { wordCount } from '../../language/words/word-count.ts';
import type { Act } from '../../rules/bench.ts';
import type { EventOf } from '../../rules/events.ts';
import type { Options } from '../../rules/options.ts';
import { BLACKED_OUT, blackedOut, totalAfter, type View } from '../../rules/view.ts';
import { message } from './messages/index.ts';

/** More than a clue in a whole sentence costs, so that no piece is worth leaving out. */
const FOR_A_PIECE = 15;

const ONE_CARD = { teams: [[0, 1]], rounds: 1, deck: 'fresh', talk: 'typed', readSeconds: null, buildSeconds: null };

const WEEK = [
  { id: 'classic', options: { grade: 'medium' } },
  { id: 'packed', options: { columns: 3, rows: 3, pieces: 7 } },
  { id: 'wide', options: { columns: 6, rows: 3, pieces: 7 } },
  { id: 'strict', options: { referee: 'strict', grade: 'hard' } },
  { id: 'sparse', options: { columns: 6, rows: 6, pieces: 5, grade: 'hard' } },
  { id: 'tower', options: { columns: 3, rows: 5, pieces: 8 } },
  { id: 'grand', options: { columns: 5, rows: 5, pieces: 8, referee: 'strict' } },
] as const;

/** What is blacked out is one word, however long, since a view hides its length until the check. */
function wordsHeard({ text, hidden = [] }: EventOf<'say'>): number {
  return wordCount(blackedOut(text, hidden).replaceAll(BLACKED_OUT, ' _ '));
}

/** The director's. What the "Done" button says is free. */
function wordsIn(acts: readonly Act[], options: Options): number {
  const { done } = tongueOf(options).voice.director;
  return sum(acts.map((act) => (act.type === 'say' && act.by === 0 && act.text !== done ? wordsHeard(act) : 0)));
}

/** With no clock, anybody can get every piece placed. The skill is in how little it takes. */
export const daily: Daily<View> = {
  goal: message('goal', { each: FOR_A_PIECE }),
  week: WEEK.map(({ id, options }) => ({
    title: message(`twist.${id}`),
    about: message(`about.${id}`),
    options: { ...ONE_CARD, ...options },
    bots: ['hard'],
  })),
  champions: ['terse'],
  lines: { pieces: message('line.pieces'), words: message('line.words') },
  points: ({ checks, options }) => ({
    pieces: FOR_A_PIECE * totalAfter(checks, 0),
    words:
      0 -
      wordsIn(
        checks.flatMap(({ benches }) => benches.flatMap(({ acts }) => acts)),
        options,
      ),
  }),
  tip: ({ mine, options }) => mine && message('tip', { words: wordsIn(mine.acts, options) }),
};
