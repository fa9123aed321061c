import { inLanguage, readerOf } from '#base';
import { type Call, deadlineInWords, type Notice } from '#table';
import type { Claimed } from '../store/index.ts';
import { say } from './messages/index.ts';

/** The one place where a notice is put into words. It shows on a locked screen, so it says nothing of the play. */
export function noticeOf(kind: 'turn' | 'reminder', call: Call, to: Claimed, now: number): Notice {
  const { language } = readerOf([to.language]);
  const zone = to.time_zone ? { timeZone: to.time_zone } : ({ timeZone: 'UTC', timeZoneName: 'short' } as const);
  return inLanguage(language, () => ({
    table: to.table_id,
    language,
    title: say(`title.${kind}`, { game: call.title }),
    body: say(`body.${kind}`, { when: deadlineInWords(call.deadline, now, zone) }),
  }));
}
