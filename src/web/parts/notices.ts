import { inWords, Refusal, type Text } from '#base';
import { playCue } from '#ui';
import { Store } from '../shell/index.ts';

const MOST_AT_ONCE = 3;
const BASE_MILLISECONDS = 3000;
const MILLISECONDS_A_CHARACTER = 50;

export interface Notice {
  readonly what: Text;
  /** `what` in the words of when it came, by which a repeat is known. */
  readonly text: string;
  readonly kind: 'news' | 'refusal';
}

export const notices = new Store<readonly Notice[]>([]);

/** Tells the player something, for about as long as it takes to read. */
export function notify(what: Text, kind: Notice['kind'] = 'news'): void {
  const text = inWords(what);
  const notice = { what, text, kind };
  notices.set([...notices.get().filter((other) => other.text !== text), notice].slice(-MOST_AT_ONCE));
  if (kind === 'refusal') playCue('refusal');
  const drop = () => notices.set(notices.get().filter((other) => other !== notice));
  setTimeout(drop, BASE_MILLISECONDS + text.length * MILLISECONDS_A_CHARACTER);
}

/** Once the player has put it right, a refusal would only mislead. */
export function dropNotice(what: Text): void {
  notices.set(notices.get().filter(({ text }) => text !== inWords(what)));
}

export function dropRefusals(): void {
  notices.set(notices.get().filter(({ kind }) => kind !== 'refusal'));
}

export function notifyFailure(error: unknown): void {
  if (error instanceof Refusal) notify(error.text, 'refusal');
  else notify(error instanceof Error ? error.message : String(error), 'refusal');
}
