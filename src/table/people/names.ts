import { at, likeness, quote, Refusal, tidy } from '#base';
import type { Step, TableConfig } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { matchesInPlay, type Person, type Player, seated, type TableState } from '../state/index.ts';

const BOT_NAMES = ['Abacus', 'Quill', 'Compass', 'Lantern', 'Trowel', 'Thimble', 'Sundial', 'Bobbin'];

/** What an owner with no name is called. */
export const HOST_NAME = 'Host';

/** Somebody who has left gives up their name, once no match that is being played speaks of them. */
export function isNameFree(table: TableState, ownId: number | null, name: string): boolean {
  const holders = [
    ...table.people.filter(({ wish }) => wish !== 'gone'),
    // At homework no bot meets anybody but its own pupil.
    ...seated(table).filter(({ isHuman }) => !isHuman && !table.homework),
    ...matchesInPlay(table).flatMap(({ spells }) => spells.map(({ person, name }) => ({ id: person, name }))),
  ];
  const wanted = likeness(name);
  return holders.every((other) => other.id === ownId || likeness(other.name) !== wanted);
}

function passesForHost(name: string): boolean {
  const letters = likeness(name).replaceAll('0', 'o').replace(/\P{L}/gu, '');
  return [HOST_NAME, `the ${HOST_NAME}`].some((title) => likeness(title) === letters);
}

/** A name as it is kept, whoever may have it. */
export function spellName({ limits }: TableConfig, typed: string): string {
  const name = tidy(typed);
  const longest = limits.nameLength;
  if (likeness(name) === '') throw new Refusal('bad-name', message('name.empty'));
  if ([...name].length > longest) throw new Refusal('bad-name', message('name.tooLong', { longest }));
  return name;
}

export function readName({ table, config }: Step, { id, key }: Pick<Person, 'id' | 'key'>, typed: string): string {
  const name = spellName(config, typed);
  if (key !== table.owner && passesForHost(name)) throw new Refusal('name-taken', message('name.hosts'));
  if (!isNameFree(table, id, name)) throw new Refusal('name-taken', message('name.taken', { name: quote(name) }));
  return name;
}

/** The first of the bots' names that passes, or with `skipped` a later one. */
export function botName(isFree: (name: string) => boolean, skipped = 0, names: readonly string[] = BOT_NAMES): string {
  const free: string[] = [];
  for (let round = 1; free.length <= skipped; round++) {
    free.push(...names.map((name) => (round === 1 ? name : `${name} ${round}`)).filter(isFree));
  }
  return at(free, skipped);
}

function namesOfLevel({ game }: TableState, level: string): readonly string[] {
  const name = game.bots?.find((bot) => bot.level === level)?.name;
  return name ? [name] : BOT_NAMES;
}

/** A bot goes by its level's own name, if that has one. */
export function nameForLevel(table: TableState, ownId: number | null, level: string): string {
  return botName((name) => isNameFree(table, ownId, name), 0, namesOfLevel(table, level));
}

/** A bot that changes level is another character, unless somebody has given it a name. */
export function nameAtLevel(table: TableState, { id, name, bot, isHuman }: Player, level: string): string {
  if (isHuman || bot === null) return name;
  const isOneOf = (each: string) => namesOfLevel(table, each).includes(name.replace(/ \d+$/, ''));
  return isOneOf(bot) && !isOneOf(level) ? nameForLevel(table, id, level) : name;
}
