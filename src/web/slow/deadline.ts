import { deadlineInWords } from '#table';
import { say } from './messages/index.ts';

/** In this device's zone. */
export function untilInWords(deadline: number, now: number): string {
  return say('until', { when: deadlineInWords(deadline, now) });
}
