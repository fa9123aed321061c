import { Refusal } from '#base';
import { artIdOf, findGame, readPack } from '#engine';
import { setHomework, setRegister } from '../classes/index.ts';
import { type Entry, fold, LOG_FORMAT, Step, type TableConfig } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { chooseGame } from '../people/index.ts';
import type { Key, Settings } from '../state/index.ts';

export interface Opening extends Partial<Settings> {
  readonly game: string;
  readonly options?: unknown;
  /** For that game. It is the owner's secret. */
  readonly pack?: unknown;
  readonly register?: readonly string[];
  readonly homework?: { readonly closesAt: number; readonly level?: string };
}

/** A pupil works alone, and may stop at any time. */
const HOMEWORK_SETTINGS = { clocks: false, chat: false, readAlong: true };

/** The first step of a new table's log. */
export function openTable(config: TableConfig, host: Key, opening: Opening, now = 0): Entry[] {
  const { game: id, options, pack: given, register, homework, ...settings } = opening;
  const game = findGame(config.games, id);
  if (homework && settings.slowHours) throw new Refusal('malformed', message('slow.homework'));
  const opened: Entry = { type: 'opened', format: LOG_FORMAT, game: game.id, host };
  const step = new Step(fold(null, opened, config.games), config, now);
  step.add({ type: 'settings', change: { ...settings, ...(homework && HOMEWORK_SETTINGS) } });
  if (given !== undefined && given !== null) {
    const pack = readPack(game, given);
    step.add({ type: 'pack', pack, art: artIdOf(game.packs?.art(pack) ?? {}) });
  }
  chooseGame(step, game.id, options ?? {});
  if (register) setRegister(step, register);
  if (homework) {
    if (homework.closesAt <= now) throw new Refusal('malformed', message('homework.past'));
    setHomework(step, homework);
  }
  return [opened, ...step.entries];
}
