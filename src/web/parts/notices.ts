import { playCue } from '../../ui/device/sound.ts';
import { Store } from '../shell/store.ts';

const MOST_AT_ONCE = 3;
const BASE_MILLISECONDS = 3000;
const MILLISECONDS_A_CHARACTER = 50;

export interface Notice {
  readonly text: string;
  readonly kind: 'news' | 'refusal';
}

export const notices = new Store<readonly Notice[]>([]);

/** Tells the player something, for about as long as it takes to read. */
export function notify(text: string, kind: Notice['kind'] = 'news'): void {
  const notice = { text, kind };
  notices.set([...notices.get().filter((other) => other.text !== text), notice].slice(-MOST_AT_ONCE));
  if (kind === 'refusal') playCue('refusal');
  const drop = () => notices.set(notices.get().filter((other) => other !== notice));
  setTimeout(drop, BASE_MILLISECONDS + text.length * MILLISECONDS_A_CHARACTER);
}

/** Once the player has put it right, a refusal would only mislead. */
export function dropNotice(text: string): void {
  notices.set(notices.get().filter((notice) => notice.text !== text));
}

export function notifyFailure(error: unknown): void {
  notify(error instanceof Error ? error.message : String(error), 'refusal');
}
