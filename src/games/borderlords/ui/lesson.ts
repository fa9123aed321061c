import type { Lesson } from '#ui';
import type { Move } from '../rules/events.ts';
import { isNone, total } from '../rules/pieces.ts';
import { leftInHand } from '../rules/tribute.ts';
import type { View } from '../rules/view.ts';
import { message } from './messages/index.ts';

/** A game of one round, so that the learner sees the chests open. */
export const lesson: Lesson<View, Move> = {
  options: { rounds: 1, seconds: null },
  bots: ['easy', 'easy'],
  seed: 'lesson',
  tip({ step, mine, favours, options }, draft) {
    if (step === 'place') {
      const placed = draft?.type === 'place' ? total(draft.meeples) : 0;
      if (placed === 0) return message('lesson.place');
      return message(placed < options.meeples ? 'lesson.share' : 'lesson.lockPlacement');
    }
    if (step !== 'tribute' || !mine) return null;
    const left = leftInHand(mine.hand, draft?.type === 'tribute' ? draft.gifts : {});
    if (favours.some((resource) => left[resource] > 0))
      return message('lesson.favoured', { value: options.favouredValue });
    return message(isNone(left) ? 'lesson.lockTribute' : 'lesson.rest');
  },
};
