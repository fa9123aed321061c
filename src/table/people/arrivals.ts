/** People coming and going. It changes a person, and never a result. */

import { Refusal } from '#base';
import type { Seat } from '#engine';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { standInLevel } from '../play/index.ts';
import {
  asPlayer,
  type Claim,
  found,
  guestsOf,
  heldSeat,
  isPresent,
  type Key,
  namesKept,
  type Person,
  personOf,
  presentPerson,
  shutOut,
  withId,
} from '../state/index.ts';
import { checkStandIn } from './hosts.ts';
import { checkRoom, hasRoom, reopen, setWish, takeNextSeat, unseat } from './lobby.ts';
import { isNameFree, readName } from './names.ts';
import { replacePlayer } from './seating.ts';

/** In a table's whole life. Those who have left are remembered. */
const MOST_PEOPLE = 1000;

function tooMany(): Refusal {
  return new Refusal('full', message('people.tooMany'));
}

export function checkNotRemoved({ table }: Step, key: Key): void {
  if (personOf(table, key)?.wish === 'removed') throw shutOut(table, key);
}

export function closeClaims(step: Step, isConcerned: (claim: Claim) => boolean): void {
  for (const { id } of step.table.claims.filter(isConcerned)) step.add({ type: 'claim-closed', id });
}

/** Somebody who wants to play: a newcomer, or the person that this device has been before. */
export function welcome(step: Step, key: Key, typed: string): Person {
  const known = personOf(step.table, key);
  checkNotRemoved(step, key);
  closeClaims(step, (claim) => claim.key === key);
  if (known && isPresent(known)) {
    setWish(step, known, 'play');
    return known;
  }
  const { table } = step;
  if (table.settings.locked && !known && key !== table.owner) throw shutOut(table, key);
  if (!known && table.people.length >= MOST_PEOPLE) throw tooMany();
  const id = known?.id ?? table.nextId;
  const name = readName(step, { id, key }, known && namesKept(table).includes(id) ? known.name : typed);
  const person: Person = { id, name, key, wish: 'play' };
  step.add({ type: 'person', person });
  arrive(step, person, known ? 'returned' : 'joined');
  return person;
}

/** The table is told, and a seat that a bot has kept warm is theirs again. */
export function arrive(step: Step, person: Person, kind: 'joined' | 'returned' | 'moved'): void {
  step.tell({ kind, name: person.name });
  const held = heldSeat(step.table, person.id);
  if (held) replacePlayer(step, held, asPlayer(person));
}

/** The next seat, or the one that this key already has. */
export function sit(step: Step, key: Key, name: string): Seat {
  const known = personOf(step.table, key);
  checkNotRemoved(step, key);
  if (!heldSeat(step.table, known?.id)) checkRoom(step.table);
  const person = welcome(step, key, name);
  return heldSeat(step.table, person.id)?.seat ?? takeNextSeat(step, asPlayer(person));
}

/** Joins as a guest, who watches now and sits when there is room. */
export function queue(step: Step, key: Key, name: string): void {
  const { table, config } = step;
  const hasPlace = presentPerson(table, key) || heldSeat(table, personOf(table, key)?.id);
  if (!hasPlace && guestsOf(table).length >= config.limits.guests) throw tooMany();
  welcome(step, key, name);
}

export function join(step: Step, key: Key, name: string): void {
  if (hasRoom(step.table)) sit(step, key, name);
  else queue(step, key, name);
}

export function watch(step: Step, key: Key): void {
  const person = found(presentPerson(step.table, key));
  setWish(step, person, 'watch');
  const held = heldSeat(step.table, person.id);
  if (held && !held.match) unseat(step, person.id);
}

/** A device with a claim withdraws that, and is otherwise as it was. */
export function leave(step: Step, key: Key): void {
  if (step.table.claims.some((claim) => claim.key === key)) closeClaims(step, (claim) => claim.key === key);
  else depart(step, found(presentPerson(step.table, key)), 'gone');
}

/** It holds until the owner lets them back. A bot just goes. */
export function remove(step: Step, id: number): void {
  const held = heldSeat(step.table, id);
  if (held?.player.isHuman === false) {
    if (held.match && !held.match.outcome) return;
    reopen(step);
    unseat(step, id);
    return;
  }
  const person = found(withId(step.table.people, id));
  if (person.wish === 'removed') return;
  closeClaims(step, (claim) => claim.person === id || claim.key === person.key);
  depart(step, person, 'removed');
}

/** A seat can't be empty in a match, so there a bot works it. But no bot does anybody's homework. */
export function depart(step: Step, person: Person, wish: 'gone' | 'removed'): void {
  const held = heldSeat(step.table, person.id);
  setWish(step, person, wish);
  step.tell({ kind: wish === 'gone' ? 'left' : 'removed', name: person.name });
  checkStandIn(step);
  if (step.table.homework) return;
  if (held?.match) replacePlayer(step, held, { ...held.player, bot: held.player.bot ?? standInLevel(held.match.game) });
  else if (held) unseat(step, person.id);
}

export function letBack(step: Step, person: Person): void {
  if (person.wish === 'removed') bringBack(step, person);
}

/** As themselves: with their name, their results and, if it is still there, their seat. */
export function bringBack(step: Step, person: Person): void {
  if (!isNameFree(step.table, person.id, person.name)) {
    throw new Refusal('name-taken', message('people.nameNowTaken', { name: person.name }));
  }
  setWish(step, person, 'play');
  arrive(step, person, 'returned');
  if (hasRoom(step.table) && !heldSeat(step.table, person.id)) takeNextSeat(step, asPlayer(person));
}

export function rename(step: Step, id: number, typed: string): void {
  const held = heldSeat(step.table, id);
  const person = held?.player.isHuman === false ? undefined : withId(step.table.people, id);
  if (person && !isPresent(person))
    throw new Refusal('no-such-person', message('people.namedGone', { name: person.name }));
  const from = found(person ?? held?.player).name;
  const name = readName(step, { id, key: person?.key ?? null }, typed);
  if (held) replacePlayer(step, held, { ...held.player, name });
  if (!person || name === from) return;
  step.add({ type: 'person', person: { ...person, name } });
  step.tell({ kind: 'renamed', name, from });
}
