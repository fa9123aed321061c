import type { Seat } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { isPlaying, type Key, type Person, seatOf, type TableState } from './state.ts';

export function checkHost({ host }: TableState, key: Key): void {
  if (key !== host) throw new Refusal('host-only', 'Only the host can do that.');
}

export function checkBetweenGames(table: TableState): void {
  if (isPlaying(table)) throw new Refusal('started', 'The game has already started.');
}

export function ownSeat(table: TableState, key: Key): Seat {
  const seat = seatOf(table, key);
  if (seat === null) throw new Refusal('not-seated', 'You have no seat at this table.');
  return seat;
}

export function findPerson(people: readonly Person[], id: number): Person {
  const person = people.find((candidate) => candidate.id === id);
  if (!person) throw new Refusal('no-such-person', 'That person is no longer there.');
  return person;
}
