/** What a slow table may play. */
import { Refusal } from '#base';
import type { Game } from '#engine';
import { message } from '../messages/index.ts';
import { isSlow, type TableState } from '../state/index.ts';

export const LONGEST_SLOW_HOURS = 14 * 24;

export function checkPace(table: TableState, { needsPresence, title }: Game): void {
  if (needsPresence && isSlow(table)) throw new Refusal('needs-presence', message('slow.needsPresence', { title }));
}
