import type { GameEvent, GameMove, Seat } from '../engine/game.ts';
import type { Clock, Key, Loan, Person, Receipt, Settings } from './state.ts';

/** Of the entries below. A database or a browser save keeps them, so they may be added to and never changed. */
export const LOG_FORMAT = 1;

/** A fact in a table's log. The entries of one step are stored together or not at all. */
export type Entry =
  | { readonly type: 'opened'; readonly format: number; readonly game: string; readonly host: Key }
  | { readonly type: 'game'; readonly game: string; readonly options: unknown }
  | { readonly type: 'settings'; readonly change: Partial<Settings> }
  /** `standsInFor` is a host who has gone missing, and who gets the table back on returning. */
  | { readonly type: 'host'; readonly key: Key; readonly wasLive: boolean; readonly standsInFor?: Key }
  /** Somebody changed, or somebody new came as a guest. */
  | { readonly type: 'person'; readonly person: Person }
  | { readonly type: 'left'; readonly id: number }
  /** The ids of those seated, in order. Everyone else is a guest. */
  | { readonly type: 'seating'; readonly ids: readonly number[] }
  | { readonly type: 'chat'; readonly name: string; readonly text: string }
  | ({ readonly type: 'receipt' } & Receipt)
  | { readonly type: 'started'; readonly options: unknown }
  | { readonly type: 'finished' }
  | { readonly type: 'reopened' }
  | PlayEntry;

export type PlayEntry =
  | { readonly type: 'event'; readonly event: GameEvent }
  | { readonly type: 'loans'; readonly loans: readonly Loan[] }
  /** The phase that the game is now in begins. */
  | { readonly type: 'phase'; readonly opensAt: number; readonly deadline: number | null }
  | ProgressEntry;

export type ProgressEntry =
  | ({ readonly type: 'clock' } & Clock)
  | { readonly type: 'draft'; readonly seat: Seat; readonly move: GameMove | null }
  | { readonly type: 'ready'; readonly seat: Seat; readonly ready: boolean }
  | { readonly type: 'seen'; readonly seat: Seat }
  | { readonly type: 'bot-due'; readonly seat: Seat; readonly at: number | null };
