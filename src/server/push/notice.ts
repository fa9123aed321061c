import { inLanguage, readerOf } from '#base';
import { type Call, deadlineInWords, type Notice } from '#table';
import { say } from '../messages/index.ts';
import type { Claimed } from '../store/index.ts';

/** The one place where a notice is put into words. It shows on a locked screen, so it says nothing of the play. */
export function noticeOf(kind: 'turn' | 'reminder', call: Call, to: Claimed, now: number): Notice {
  const { language } = readerOf([to.language]);
  const zone = to.time_zone ? { timeZone: to.time_zone } : ({ timeZone: 'UTC', timeZoneName: 'short' } as const);
  return inLanguage(language, () => ({
    table: to.table_id,
    language,
    title: say(`notice.${kind}`, { game: call.title }),
    body: say(`noticeBody.${kind}`, { when: deadlineInWords(call.deadline, now, zone) }),
  }));
}
