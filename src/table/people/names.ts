import { likeness, quote, Refusal, tidy } from '#base';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { matchesInPlay, type Person, seated, type TableState } from '../state/index.ts';

const BOT_NAMES = ['Abacus', 'Quill', 'Compass', 'Lantern', 'Trowel', 'Thimble', 'Sundial', 'Bobbin'];

/** What an owner with no name is called. */
export const HOST_NAME = 'Host';

/** Somebody who has left gives up their name, once no match that is being played speaks of them. */
export function isNameFree(table: TableState, ownId: number | null, name: string): boolean {
  const holders = [
    ...table.people.filter(({ wish }) => wish !== 'gone'),
    ...seated(table).filter(({ isHuman }) => !isHuman),
    ...matchesInPlay(table).flatMap(({ spells }) => spells.map(({ person, name }) => ({ id: person, name }))),
  ];
  const wanted = likeness(name);
  return holders.every((other) => other.id === ownId || likeness(other.name) !== wanted);
}

function passesForHost(name: string): boolean {
  const letters = likeness(name).replaceAll('0', 'o').replace(/\P{L}/gu, '');
  return [HOST_NAME, `the ${HOST_NAME}`].some((title) => likeness(title) === letters);
}

export function readName({ table, config }: Step, { id, key }: Pick<Person, 'id' | 'key'>, typed: string): string {
  const name = tidy(typed);
  const longest = config.limits.nameLength;
  if (likeness(name) === '') throw new Refusal('bad-name', message('name.empty'));
  if ([...name].length > longest) throw new Refusal('bad-name', message('name.tooLong', { longest }));
  if (key !== table.owner && passesForHost(name)) throw new Refusal('name-taken', message('name.hosts'));
  if (!isNameFree(table, id, name)) throw new Refusal('name-taken', message('name.taken', { name: quote(name) }));
  return name;
}

export function freeBotName(table: TableState): string {
  for (let round = 1; ; round++) {
    const names = BOT_NAMES.map((name) => (round === 1 ? name : `${name} ${round}`));
    const free = names.find((name) => isNameFree(table, null, name));
    if (free) return free;
  }
}
