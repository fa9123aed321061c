import type { Lesson } from '../../../ui/room.ts';
import { DICE_IN_A_BUILDING } from '../rules/card.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { turnsLeft } from './selectors/prospects.ts';
import { LESSON } from './wording.ts';

/** One round for three, which spares a beginner the discards of the game for two. */
export const lesson: Lesson<View, Move> = {
  options: { rounds: 1 },
  bots: ['easy', 'easy'],
  seed: 'lesson',
  tip(view, draft) {
    if (view.step === 'over') return null;
    const taken = DICE_IN_A_BUILDING - turnsLeft(view);
    return LESSON.turns[taken - 1] ?? (draft ? LESSON.confirm : LESSON.first);
  },
};
