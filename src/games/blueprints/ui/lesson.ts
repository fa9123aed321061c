import type { Lesson } from '#ui';
import { DICE_IN_A_BUILDING } from '../rules/card.ts';
import type { Move } from '../rules/events.ts';
import { turnsLeft, type View } from '../rules/view.ts';
import { message } from './messages/index.ts';

/** One round for three, which spares a beginner the discards of the game for two. */
export const lesson: Lesson<View, Move> = {
  options: { rounds: 1 },
  bots: ['easy', 'easy'],
  seed: 'lesson',
  tip(view, draft) {
    if (view.step === 'over') return null;
    const taken = DICE_IN_A_BUILDING - turnsLeft(view, view.seat);
    const stage = ([1, 2, 3, 4, 5, 6] as const)[taken - 1];
    return message(stage ? `lesson.after.${stage}` : draft ? 'lesson.confirm' : 'lesson.first');
  },
};
