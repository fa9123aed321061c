/** Matches in which this device had help: a hint, a take-back, a change of bot or a second try. */
import { recall, remember } from '#ui';

const MOST_KEPT = 500;

const marked = () => recall<string[]>('practice', []);

export function markPractice(match: string): void {
  if (!isPractice(match)) remember('practice', [match, ...marked()].slice(0, MOST_KEPT));
}

export function isPractice(match: string): boolean {
  return marked().includes(match);
}
