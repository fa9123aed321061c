/** The online tables that this device has been at, each with the token that it made up for it. */
import { randomText, secure } from '#base';
import { isSaved, recall, remember, useStored } from '#ui';

const TOKEN_LENGTH = 40;
const VISITS_KEPT = 200;
const RECENT_MILLISECONDS = 7 * 24 * 3600 * 1000;

export interface Visit {
  readonly id: string;
  readonly token: string;
  /** Set once the device has a part at the table, and so something to rejoin. */
  readonly part?: {
    readonly game: string;
    readonly pack?: string;
    readonly code: string | null;
    readonly isSlow?: boolean;
    readonly at: number;
  };
  /** Set where this device made the table for a class. It lasts as long as the table, and leads to the report. */
  readonly taught?: Taught;
  readonly setAside?: readonly SetAside[];
}

/** Another pupil who shares this device for homework, and the word that they must give to come back. */
export interface SetAside {
  readonly token: string;
  readonly word: string;
}

export interface Taught {
  readonly pack: string;
  /** The id of its pictures, which this device forgets with the table. */
  readonly art: string | null;
  readonly class?: { readonly id: string; readonly name: string };
  readonly isHomework: boolean;
  readonly at: number;
}

export function newToken(): string {
  return randomText(TOKEN_LENGTH, secure);
}

/** One from a link may have been cut short, or have the next word stuck to it. */
export function isWholeToken(text: string): boolean {
  return text.length === TOKEN_LENGTH && /^[a-z0-9]+$/.test(text);
}

/** Latest first. */
export function visits(): Visit[] {
  return recall<Visit[]>('visits', []);
}

/** Whether the device has had a part there lately, so that it may be worth going back to. */
export function isRecent({ part }: Visit): boolean {
  return part !== undefined && Date.now() - part.at <= RECENT_MILLISECONDS;
}

export function useVisits(): Visit[] {
  return useStored<Visit[]>('visits', [])[0];
}

/** `taught` and `setAside` stay as they were, unless they are given. */
export function noteVisit(visit: Visit): void {
  const before = visitTo(visit.id);
  const all = [
    { taught: before?.taught, setAside: before?.setAside, ...visit },
    ...visits().filter(({ id }) => id !== visit.id),
  ];
  remember(
    'visits',
    all.filter(({ taught }, index) => taught || index < VISITS_KEPT),
  );
}

export function visitTo(id: string): Visit | undefined {
  return visits().find((visit) => visit.id === id);
}

/**
 * For the page of a table. Where storage is blocked, the token rides in this page's history entry, which survives a
 * reload and, unlike the address, is never copied or shared.
 */
export function tokenFor(id: string): string {
  const carried: Visit | undefined = history.state?.visit;
  const known = visitTo(id);
  const { token } = known ?? (carried?.id === id ? carried : { token: newToken() });
  if (!known) noteVisit({ id, token });
  if (!isSaved('visits')) history.replaceState({ ...history.state, visit: { id, token } }, '');
  return token;
}
