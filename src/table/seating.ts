/** Who is at the table, and where. */
import { findBot } from '../engine/bot.ts';
import type { Seat } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { checkBetweenGames, findPerson } from './access.ts';
import { wakeBot } from './flow.ts';
import { freeBotName, readName } from './names.ts';
import { everyone, isPlaying, type Key, type Person, personOf, seatOf } from './state.ts';
import type { Step } from './step.ts';

const idsOf = (people: readonly Person[]) => people.map(({ id }) => id);

function arrive(step: Step, details: Pick<Person, 'name' | 'key'> & Partial<Person>): Person {
  const person = { id: step.table.nextPersonId, bot: null, claims: null, ...details };
  step.add({ type: 'person', person });
  return person;
}

/** Seats change only in the lobby, so that a finished game's result keeps its names. */
export function backToLobby(step: Step): void {
  checkBetweenGames(step.table);
  if (step.table.play) step.add({ type: 'reopened' });
}

function checkRoom({ table: { game, seats } }: Step): void {
  if (seats.length >= game.players.max) throw new Refusal('full', `All ${game.players.max} seats are taken.`);
}

function checkWelcome({ table, house }: Step, key: Key): void {
  if (table.settings.locked && key !== table.host) throw new Refusal('locked', 'The host has locked this table.');
  if (table.guests.length >= house.limits.guests)
    throw new Refusal('full', 'Too many people are waiting at this table.');
}

function welcome(step: Step, key: Key, name: string): Person {
  const known = personOf(step.table, key);
  if (known?.claims === null) return known;
  if (known) step.add({ type: 'left', id: known.id });
  checkWelcome(step, key);
  return arrive(step, { key, name: readName(name, everyone(step.table), step.house.limits.nameLength) });
}

function takeNextSeat(step: Step, { id }: Person): Seat {
  step.add({ type: 'seating', ids: [...idsOf(step.table.seats), id] });
  return step.table.seats.length - 1;
}

/** The next seat, or the one that this key already has. */
export function sit(step: Step, key: Key, name: string): Seat {
  const own = seatOf(step.table, key);
  if (own !== null) return own;
  if (step.table.play) throw new Refusal('started', 'The game has already started.');
  checkRoom(step);
  return takeNextSeat(step, welcome(step, key, name));
}

/** Joins as a guest, who watches now and sits when there is room. */
export function queue(step: Step, key: Key, name: string): void {
  welcome(step, key, name);
}

export function seatGuests(step: Step): void {
  const { game, seats, guests } = step.table;
  const sitting = guests.filter(({ claims }) => claims === null).slice(0, Math.max(0, game.players.max - seats.length));
  if (sitting.length > 0) step.add({ type: 'seating', ids: idsOf([...seats, ...sitting]) });
}

export function addBot(step: Step, level?: string): Seat {
  const bot = findBot(step.table.game, level).level;
  backToLobby(step);
  checkRoom(step);
  return takeNextSeat(step, arrive(step, { name: freeBotName(everyone(step.table)), key: null, bot }));
}

/** Seats exactly these people, in this order. Anyone left out becomes a guest. */
export function arrange(step: Step, ids: readonly number[]): void {
  backToLobby(step);
  const { game, seats } = step.table;
  const present = everyone(step.table).filter(({ claims }) => claims === null);
  for (const id of ids) findPerson(present, id);
  if (new Set(ids).size < ids.length) throw new Refusal('malformed', 'Nobody can have two seats.');
  if (ids.length > Math.max(game.players.max, seats.length))
    throw new Refusal('full', 'There are not that many seats.');
  reseat(step, ids);
}

function reseat(step: Step, ids: readonly number[]): void {
  step.add({ type: 'seating', ids });
  for (const guest of step.table.guests) {
    if (guest.key === null) step.add({ type: 'left', id: guest.id });
    else if (guest.bot !== null) step.add({ type: 'person', person: { ...guest, bot: null } });
  }
}

export function rename(step: Step, person: Person, name: string): void {
  const others = everyone(step.table).filter(({ id }) => id !== person.id);
  step.add({ type: 'person', person: { ...person, name: readName(name, others, step.house.limits.nameLength) } });
}

/** A seat can't be empty in a game, so there a bot takes it. */
export function remove(step: Step, person: Person): void {
  for (const { id, claims } of step.table.guests) if (claims === person.id) step.add({ type: 'left', id });
  const isSeated = step.table.seats.includes(person);
  if (isSeated && isPlaying(step.table)) {
    setBot(step, { ...person, key: null }, person.bot ?? standInLevel(step));
    return;
  }
  if (isSeated) backToLobby(step);
  step.add({ type: 'left', id: person.id });
}

/** A middling bot, if the game has one. */
export function standInLevel({ table: { game } }: Step): string {
  return game.bots?.find(({ level }) => level === 'medium')?.level ?? findBot(game).level;
}

/** Hands a seat to a bot or, with `null`, back to its person. */
export function setBot(step: Step, person: Person, level: string | null): void {
  if (level === null && person.key === null) throw new Refusal('no-such-person', 'Nobody is there to take this seat.');
  step.add({
    type: 'person',
    person: { ...person, bot: level === null ? null : findBot(step.table.game, level).level },
  });
  rethink(step, idsOf(step.table.seats).indexOf(person.id));
}

function rethink(step: Step, seat: Seat): void {
  if (typeof step.table.play?.progress?.botsDue[seat] === 'number') step.add({ type: 'bot-due', seat, at: null });
  wakeBot(step, seat);
}

/** A guest takes over a seat, secrets and all. Whoever had it becomes a guest, and so can be handed it back. */
export function handOver(step: Step, from: Person, to: Person): void {
  if (to.claims !== null) throw new Refusal('no-such-person', 'That guest is asking for a seat of their own.');
  const seat = step.table.seats.indexOf(from);
  reseat(step, idsOf(step.table.seats.map((person) => (person === from ? to : person))));
  rethink(step, seat);
}

/** A device says that a seat is its own. It gets nothing until the host, or that seat's old device, admits it. */
export function claim(step: Step, key: Key, owner: Person): void {
  if (seatOf(step.table, key) !== null) throw new Refusal('seated', 'You already have a seat.');
  const known = personOf(step.table, key);
  if (known) step.add({ type: 'left', id: known.id });
  // A locked table keeps strangers out, not its own players.
  if (step.table.guests.length >= step.house.limits.guests) checkWelcome(step, key);
  arrive(step, { key, name: owner.name, claims: owner.id });
}

/** The seat moves to the claimant's device, and the old one's token ends. */
export function admit(step: Step, claimant: Person, owner: Person): void {
  step.add({ type: 'left', id: claimant.id });
  if (claimant.key !== null && owner.key === step.table.host)
    step.add({ type: 'host', key: claimant.key, wasLive: true });
  setBot(step, { ...owner, key: claimant.key }, null);
}
