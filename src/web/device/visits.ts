/** The online tables that this device has been at, each with the token that it made up for it. */
import { randomText, secure } from '../../engine/random.ts';
import { recall, remember } from '../../ui/stored.ts';

const VISITS_KEPT = 200;

export interface Visit {
  readonly id: string;
  readonly token: string;
  /** Set once the device has a part at the table, and so something to rejoin. */
  readonly part?: { readonly game: string; readonly code: string | null; readonly at: number };
}

export function newToken(): string {
  return randomText(40, secure);
}

/** Latest first. */
export function visits(): Visit[] {
  return recall<Visit[]>('visits', []);
}

export function noteVisit(visit: Visit): void {
  remember('visits', [visit, ...visits().filter(({ id }) => id !== visit.id)].slice(0, VISITS_KEPT));
}

export function tokenFor(id: string): string {
  const known = visits().find((visit) => visit.id === id);
  if (known) return known.token;
  const token = newToken();
  noteVisit({ id, token });
  return token;
}
