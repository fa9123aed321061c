import { Refusal } from '#base';
import { message } from '../messages/index.ts';
import { type Numbered, type TableState, withId } from '../state/index.ts';
import type { PeopleEntry } from './entries.ts';

const LINES_KEPT = 50;

export function foldPeople(table: TableState, entry: PeopleEntry): TableState {
  switch (entry.type) {
    case 'hosts':
      return { ...table, owner: entry.owner, standIn: entry.standIn };
    case 'person': {
      const { person } = entry;
      const people = withId(table.people, person.id)
        ? table.people.map((other) => (other.id === person.id ? person : other))
        : [...table.people, person];
      return { ...table, people, nextId: nextIdAfter(table, [person]) };
    }
    case 'claim':
      return { ...table, claims: [...table.claims, entry.claim], nextId: nextIdAfter(table, [entry.claim]) };
    case 'claim-closed':
      return { ...table, claims: table.claims.filter(({ id }) => id !== entry.id) };
    case 'onlookers':
      return { ...table, onlookers: entry.keys };
    case 'muted':
      return { ...table, muted: entry.ids };
    case 'register':
      return { ...table, register: entry.names };
    case 'live':
      return { ...table, live: [...table.live, entry.key] };
    case 'line-up':
      return { ...table, lineUp: entry.players, nextId: nextIdAfter(table, entry.players) };
    case 'chat':
      return { ...table, chat: withLine(table.chat, { name: entry.name, text: entry.text, isOwner: entry.isOwner }) };
    case 'news':
      return { ...table, news: withLine(table.news, entry.news) };
    default:
      throw unknownEntry();
  }
}

export function nextIdAfter({ nextId }: TableState, taken: readonly { readonly id: number }[]): number {
  return Math.max(nextId, ...taken.map(({ id }) => id + 1));
}

export function unknownEntry(): Refusal {
  return new Refusal('newer-format', message('log.newer'));
}

/** Dropping old lines in batches keeps most patches to one new line. */
function withLine<Line>(lines: readonly Numbered<Line>[], line: Line): Numbered<Line>[] {
  const kept = lines.length < 2 * LINES_KEPT ? lines : lines.slice(-LINES_KEPT);
  return [...kept, { number: (lines.at(-1)?.number ?? 0) + 1, ...line }];
}
