import type { Lesson } from '../../../ui/room.ts';
import type { Move } from '../rules/events.ts';
import { isNone, total } from '../rules/pieces.ts';
import { leftInHand } from '../rules/tribute.ts';
import type { View } from '../rules/view.ts';
import { LESSON } from './wording.ts';

/** A game of one round, so that the learner sees the chests open. */
export const lesson: Lesson<View, Move> = {
  options: { rounds: 1, seconds: null },
  bots: ['easy', 'easy'],
  seed: 'lesson',
  tip({ step, mine, favours, options }, draft) {
    if (step === 'place') {
      const placed = draft?.type === 'place' ? total(draft.meeples) : 0;
      if (placed === 0) return LESSON.place;
      return placed < options.meeples ? LESSON.share : LESSON.lockPlacement;
    }
    if (step !== 'tribute' || !mine) return null;
    const left = leftInHand(mine.hand, draft?.type === 'tribute' ? draft.gifts : {});
    if (favours.some((resource) => left[resource] > 0)) return LESSON.favoured(options.favouredValue);
    return isNone(left) ? LESSON.lockTribute : LESSON.rest;
  },
};
