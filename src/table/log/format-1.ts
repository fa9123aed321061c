/**
 * Log format 1, in which one list held people, bots and claims, and a table's seats were its game's. As such a log is
 * read, `lineUp` stands for those seats, in a game too.
 */

import { at } from '#base';
import type { GameEvent, GameMove, Seat } from '#engine';
import {
  asPlayer,
  idsOf,
  isPresent,
  type Key,
  type Loan,
  matchesInPlay,
  type Person,
  type Player,
  type Sender,
  type Settings,
  type TableState,
  withId,
} from '../state/index.ts';
import type { Entry } from './entries.ts';

interface FormerPerson {
  readonly id: number;
  readonly name: string;
  /** `null` for a bot, and for somebody who was removed during a game. */
  readonly key: Key | null;
  readonly bot: string | null;
  readonly claims: number | null;
}

export type FormerEntry =
  | { readonly type: 'game'; readonly game: string; readonly options: unknown }
  | { readonly type: 'settings'; readonly change: Partial<Settings> }
  | { readonly type: 'host'; readonly key: Key; readonly wasLive: boolean; readonly standsInFor?: Key }
  | { readonly type: 'person'; readonly person: FormerPerson }
  | { readonly type: 'left'; readonly id: number }
  | { readonly type: 'seating'; readonly ids: readonly number[] }
  | { readonly type: 'chat'; readonly name: string; readonly text: string }
  | { readonly type: 'receipt'; readonly from: Sender; readonly id: string; readonly digest: number }
  | { readonly type: 'started'; readonly options: unknown }
  | { readonly type: 'finished' }
  | { readonly type: 'reopened' }
  | { readonly type: 'event'; readonly event: GameEvent }
  | { readonly type: 'loans'; readonly loans: readonly Loan[] }
  | { readonly type: 'phase'; readonly opensAt: number; readonly deadline: number | null }
  | {
      readonly type: 'clock';
      readonly opensAt: number;
      readonly deadline: number | null;
      readonly pausedAt: number | null;
    }
  | { readonly type: 'draft'; readonly seat: Seat; readonly move: GameMove | null }
  | { readonly type: 'ready'; readonly seat: Seat; readonly ready: boolean }
  | { readonly type: 'seen'; readonly seat: Seat }
  | { readonly type: 'bot-due'; readonly seat: Seat; readonly at: number | null };

/** The entries that say today what this one said. `table` is the fold of all before it. */
export function fromFormat1(table: TableState, entry: FormerEntry): Entry[] {
  const match = table.outcomes.length + 1;
  switch (entry.type) {
    case 'game':
      return [{ ...entry, players: idsOf(table.lineUp), chosen: [] }];
    case 'host': {
      const { key, standsInFor } = entry;
      const hosts: Entry = { type: 'hosts', owner: standsInFor ?? key, standIn: standsInFor ? key : null };
      return entry.wasLive && !table.live.includes(key) ? [hosts, { type: 'live', key }] : [hosts];
    }
    case 'person':
      return fromPerson(table, entry.person);
    case 'left':
      return fromLeft(table, entry.id);
    case 'seating':
      return fromSeating(table, entry.ids);
    case 'chat':
      return [{ ...entry, isOwner: false }];
    case 'receipt':
      return [{ type: 'request', from: entry.from, receipt: { id: entry.id, digest: entry.digest } }];
    case 'started':
      return [{ ...entry, seats: table.lineUp }];
    case 'finished':
      // A seat's result was its last holder's, and a result never changes.
      return [{ type: 'finished', match, credited: table.lineUp, changes: [] }];
    case 'phase':
    case 'clock':
      return [{ ...entry, match, setAt: entry.opensAt }];
    case 'event':
    case 'loans':
    case 'draft':
    case 'ready':
    case 'seen':
    case 'bot-due':
      return [{ ...entry, match }];
    default:
      return [entry];
  }
}

function fromPerson(table: TableState, { id, name, key, bot, claims }: FormerPerson): Entry[] {
  if (claims !== null && key !== null) {
    // A bot's seat could be claimed too, but there is no person for such a device to be.
    return withId(table.claims, id) || !withId(table.people, claims)
      ? []
      : [{ type: 'claim', claim: { id, key, person: claims } }];
  }
  const known = withId(table.people, id);
  const player = { id, name, isHuman: key !== null, bot };
  // A new bot was always seated by the next entry.
  const isNewBot = key === null && id >= table.nextId;
  const players = isNewBot
    ? [...table.lineUp, player]
    : table.lineUp.map((other) => (other.id === id ? player : other));
  const wish = known && isPresent(known) ? known.wish : 'play';
  const person: Person | undefined = key === null ? known && asGone(known) : { id, name, key, wish };
  return [...(person ? changed(table, person) : []), ...reseated(table, players)];
}

function fromLeft(table: TableState, id: number): Entry[] {
  if (withId(table.claims, id)) return [{ type: 'claim-closed', id }];
  const person = withId(table.people, id);
  const players = table.lineUp.filter((player) => player.id !== id);
  return [...(person ? changed(table, asGone(person)) : []), { type: 'line-up', players }];
}

/** Seats changed outside the lobby only by a hand-over, and whoever gave one up is not waiting for another. */
function fromSeating(table: TableState, ids: readonly number[]): Entry[] {
  const players = ids.flatMap((id) => withId([...table.lineUp, ...table.people.map(asPlayer)], id) ?? []);
  const wishes = table.people.filter(isPresent).flatMap((person): Entry[] => {
    const hasGivenUp = table.heat.length > 0 && withId(table.lineUp, person.id);
    const wish = ids.includes(person.id) ? 'play' : hasGivenUp ? 'watch' : person.wish;
    return wish === person.wish ? [] : [{ type: 'person', person: { ...person, wish } }];
  });
  return [...wishes, ...reseated(table, players)];
}

/** Their device came back, if at all, as a new person. */
function asGone(person: Person): Person {
  return { ...person, key: null, wish: 'gone' };
}

/** An absent owner's table followed them to a new device, and went to the stand-in if they were removed. */
function changed({ people, owner, standIn }: TableState, person: Person): Entry[] {
  const entry: Entry = { type: 'person', person };
  if (standIn === null || withId(people, person.id)?.key !== owner) return [entry];
  return [entry, { type: 'hosts', owner: person.key ?? standIn, standIn: person.key === null ? null : standIn }];
}

function reseated(table: TableState, players: readonly Player[]): Entry[] {
  const changes = matchesInPlay(table).flatMap(({ number, seats }) =>
    seats.flatMap((before, seat): Entry[] => {
      const after = at(players, seat);
      if (after === table.lineUp[seat]) return [];
      const isHuman = after.isHuman || (after.id === before.id && before.isHuman);
      return [{ type: 'seat', match: number, seat, player: { ...after, isHuman } }];
    }),
  );
  return [{ type: 'line-up', players }, ...changes];
}
