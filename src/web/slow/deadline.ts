import { dateInWords } from '#base';
import { say } from './messages/index.ts';

/** Any later, and a weekday could be taken for this week's. */
const WEEKDAY_MILLISECONDS = 6 * 24 * 3600 * 1000;

/** "Thursday 18:00", in this device's zone. */
export function deadlineInWords(deadline: number, now: number): string {
  const day =
    deadline - now < WEEKDAY_MILLISECONDS
      ? ({ weekday: 'long' } as const)
      : ({ day: 'numeric', month: 'long' } as const);
  return dateInWords(deadline, { ...day, hour: 'numeric', minute: '2-digit' });
}

export function untilInWords(deadline: number, now: number): string {
  return say('until', { when: deadlineInWords(deadline, now) });
}
