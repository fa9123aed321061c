import { Refusal } from '#base';
import { message } from '../messages/index.ts';
import { idsOf, type Numbered, type TableState, withId } from '../state/index.ts';
import type { PeopleEntry } from './entries.ts';

const LINES_KEPT = 50;

export function foldPeople(table: TableState, entry: PeopleEntry): TableState {
  const nextIdAfter = (...ids: number[]) => Math.max(table.nextId, ...ids.map((id) => id + 1));
  switch (entry.type) {
    case 'hosts':
      return { ...table, owner: entry.owner, standIn: entry.standIn };
    case 'person': {
      const { person } = entry;
      const people = withId(table.people, person.id)
        ? table.people.map((other) => (other.id === person.id ? person : other))
        : [...table.people, person];
      return { ...table, people, nextId: nextIdAfter(person.id) };
    }
    case 'claim':
      return { ...table, claims: [...table.claims, entry.claim], nextId: nextIdAfter(entry.claim.id) };
    case 'claim-closed':
      return { ...table, claims: table.claims.filter(({ id }) => id !== entry.id) };
    case 'onlookers':
      return { ...table, onlookers: entry.keys };
    case 'live':
      return { ...table, live: [...table.live, entry.key] };
    case 'line-up':
      return { ...table, lineUp: entry.players, nextId: nextIdAfter(...idsOf(entry.players)) };
    case 'chat':
      return { ...table, chat: withLine(table.chat, { name: entry.name, text: entry.text, isOwner: entry.isOwner }) };
    case 'news':
      return { ...table, news: withLine(table.news, entry.news) };
    default:
      throw unknownEntry();
  }
}

export function unknownEntry(): Refusal {
  return new Refusal('newer-format', message('log.newer'));
}

/** Dropping old lines in batches keeps most patches to one new line. */
function withLine<Line>(lines: readonly Numbered<Line>[], line: Line): Numbered<Line>[] {
  const kept = lines.length < 2 * LINES_KEPT ? lines : lines.slice(-LINES_KEPT);
  return [...kept, { number: (lines.at(-1)?.number ?? 0) + 1, ...line }];
}
