/** Opening a table, choosing what to play, and starting. */
import { botsOf } from '../engine/bot.ts';
import { findGame, type GameEvent, settleOptions } from '../engine/game.ts';
import { parse } from '../engine/parse.ts';
import { within } from '../engine/refusal.ts';
import { type Entry, LOG_FORMAT } from './entries.ts';
import { record } from './flow.ts';
import { fold } from './fold.ts';
import { backToLobby, seatGuests, setBot, standInLevel } from './seating.ts';
import { chosenOptions, type Key, type Settings } from './state.ts';
import { type House, Step } from './step.ts';

export interface Opening extends Partial<Settings> {
  readonly game: string;
  readonly options?: unknown;
}

/** The first step of a new table's log. */
export function openTable(house: House, host: Key, { game, options, ...settings }: Opening): Entry[] {
  const opened: Entry = { type: 'opened', format: LOG_FORMAT, game, host };
  const step = new Step(fold(null, opened, house.games), house, 0);
  chooseGame(step, game, options);
  step.add({ type: 'settings', change: settings });
  return [opened, ...step.entries];
}

/** Without `options`, the game gets those that it last had here. */
export function chooseGame(step: Step, id: string, options?: unknown): void {
  backToLobby(step);
  const game = findGame(step.house.games, id);
  const isChange = game !== step.table.game;
  const chosen = within('options', () => parse(game.schemas.options, options ?? step.table.options[id] ?? {}));
  step.add({ type: 'game', game: id, options: chosen });
  if (!isChange) return;
  seatGuests(step);
  for (const person of step.table.seats) {
    const isKnown = person.bot === null || botsOf(game).some(({ level }) => level === person.bot);
    if (!isKnown) setBot(step, person, standInLevel(step));
  }
}

/** Back to the lobby with the same group, and with anyone who was waiting. */
export function reopen(step: Step): void {
  if (!step.table.play) return;
  backToLobby(step);
  seatGuests(step);
}

/** Starts a game or, after one, a rematch. */
export function start(step: Step): void {
  reopen(step);
  const { game, seats, past } = step.table;
  const options = settleOptions(game, chosenOptions(step.table), {
    players: seats.length,
    hasBots: seats.some(({ bot }) => bot !== null),
    previous: past.findLast((earlier) => earlier.record.game === game.id)?.record,
  });
  playOn(step, options, []);
}

/** Starts from part-way through a game. Only a table in the browser offers this. */
export function playOn(step: Step, options: unknown, events: readonly GameEvent[]): void {
  step.add({ type: 'started', options });
  record(step, events);
}
