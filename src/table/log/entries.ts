import type { GameEvent, Pack, PhaseChange, Seat } from '#engine';
import type {
  ChatMessage,
  Choice,
  Claim,
  Clock,
  Evening,
  Homework,
  HowTo,
  Key,
  Lapse,
  Loan,
  News,
  Person,
  Player,
  Receipt,
  Sender,
  Settings,
} from '../state/index.ts';
import type { Credit } from './outcome.ts';

/** Of the entries below. A database or a browser save keeps them, so they may be added to and never changed. */
export const LOG_FORMAT = 2;

/** A fact in a table's log. The entries of one step are stored together or not at all. */
export type Entry =
  | { readonly type: 'opened'; readonly format: number; readonly game: string; readonly host: Key }
  /** The entries from here on are in a newer format than those before. */
  | { readonly type: 'upgraded'; readonly format: number }
  | { readonly type: 'settings'; readonly change: Partial<Settings> }
  | ({ readonly type: 'game'; readonly game: string } & Choice)
  /** The step was asked for, and is charged to its sender. */
  | { readonly type: 'request'; readonly from: Sender; readonly receipt?: Receipt }
  | ({ readonly type: 'evening' } & Evening<string>)
  | { readonly type: 'grouping'; readonly matches: readonly (readonly number[])[] | null }
  | { readonly type: 'pack'; readonly pack: Pack; readonly art: string | null }
  | { readonly type: 'homework'; readonly homework: Homework }
  | { readonly type: 'how-to'; readonly howTo: HowTo | null }
  /** The next match of the heat. */
  | { readonly type: 'started'; readonly seats: readonly Player[]; readonly options: unknown }
  | { readonly type: 'reopened' }
  | PeopleEntry
  | (MatchEntry & { readonly match: number });

export type PeopleEntry =
  | { readonly type: 'hosts'; readonly owner: Key; readonly standIn: Key | null }
  /** Somebody new, or somebody changed. */
  | { readonly type: 'person'; readonly person: Person }
  | { readonly type: 'claim'; readonly claim: Claim }
  | { readonly type: 'claim-closed'; readonly id: number }
  | { readonly type: 'onlookers'; readonly keys: readonly Key[] }
  | { readonly type: 'muted'; readonly ids: readonly number[] }
  | { readonly type: 'register'; readonly names: readonly string[] }
  | { readonly type: 'live'; readonly key: Key }
  | { readonly type: 'line-up'; readonly players: readonly Player[] }
  | ({ readonly type: 'chat' } & ChatMessage)
  | { readonly type: 'news'; readonly news: News };

export type MatchEntry =
  | { readonly type: 'event'; readonly event: GameEvent }
  /** A seat changed hands or name, or a latecomer got the next one. */
  | { readonly type: 'seat'; readonly seat: Seat; readonly player: Player }
  | { readonly type: 'loans'; readonly loans: readonly Loan[] }
  | ({ readonly type: 'lapse' } & Lapse)
  /** The phase that the game is now in begins. */
  | ({ readonly type: 'phase' } & Omit<Clock, 'pausedAt'>)
  | ({ readonly type: 'finished' } & Credit)
  | ProgressEntry;

export type ProgressEntry =
  | ({ readonly type: 'clock' } & Clock)
  | { readonly type: 'seen'; readonly seat: Seat }
  | { readonly type: 'bot-due'; readonly seat: Seat; readonly at: number | null }
  | PhaseChange;
