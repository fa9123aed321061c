/** Between heats: what is to be played, and by whom. */

import { Refusal } from '#base';
import { botsOf, findBot, findGame, type Seat } from '#engine';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { standInLevel } from '../play/index.ts';
import {
  asPlayer,
  found,
  guestsOf,
  heldSeat,
  idsOf,
  isAway,
  isPlaying,
  isPresent,
  type Key,
  matchesInPlay,
  nextGame,
  type Person,
  type Player,
  personBehind,
  seated,
  type TableState,
  type Wish,
  withId,
} from '../state/index.ts';
import { chooseOptions, fitOptions } from './choices.ts';
import { lineUp, streakOf } from './line-up.ts';
import { nameForLevel } from './names.ts';
import { checkPace } from './pace.ts';

/** However few the game seats, at a table that is split. */
export const MOST_SEATS = 40;

/** Without `options`, the game gets those that it last had here. */
export function chooseGame(step: Step, id: string, options?: unknown): void {
  reopen(step);
  const game = findGame(step.config.games, id);
  checkPace(step.table, game);
  const isChange = game !== step.table.game;
  chooseOptions(step, game, options);
  const knows = (level: string | null) => level === null || botsOf(game).some((bot) => bot.level === level);
  const players = isChange ? nextPlayers(step.table, step.connected) : step.table.lineUp;
  const able = players.map((player) => (knows(player.bot) ? player : { ...player, bot: standInLevel(game) }));
  step.add({ type: 'line-up', players: able });
  fitOptions(step, options === undefined || options === null ? undefined : { players: idsOf(able) });
}

/** Who would play if the next heat started now. */
export function nextPlayers(table: TableState, connected: ReadonlySet<Key>): Player[] {
  const isLobby = table.heat.length === 0;
  const history = [
    ...table.outcomes.map(({ credited }) => credited),
    ...matchesInPlay(table).map(({ seats }) => seats),
  ];
  const hopefuls = [...seated(table), ...guestsOf(table).map(asPlayer)].flatMap((player) => {
    const hasSeat = withId(table.lineUp, player.id) !== undefined && (isLobby || !heldSeat(table, player.id));
    const person = personBehind(table, player);
    if (!person) return [{ player, hasSeat, isHuman: false, isAway: false, streak: 0 }];
    if (person.wish !== 'play' || (!isLobby && hasDriftedOff(table, player, connected))) return [];
    return {
      player: isLobby ? player : asPlayer(person),
      hasSeat,
      isHuman: true,
      isAway: isAway(table, person.key, connected),
      streak: streakOf(history, person.id),
    };
  });
  return lineUp(hopefuls, seatLimit(table)).map(({ player }) => player);
}

/** A bot has had to play for them, or their match was one of many and has had to be ended, and they are not back. */
function hasDriftedOff(table: TableState, { id, isHuman, bot }: Player, connected: ReadonlySet<Key>): boolean {
  if (!isHuman || !isAway(table, withId(table.people, id)?.key ?? null, connected)) return false;
  return bot !== null || (table.heat.length > 1 && heldSeat(table, id)?.match?.outcome?.result.over === false);
}

export function setWish(step: Step, person: Person, wish: Wish): void {
  if (person.wish !== wish) step.add({ type: 'person', person: { ...person, wish } });
}

/** Back to the lobby from a how-to-play, or from a heat with those who play next and the playlist's next game. */
export function reopen(step: Step): void {
  const { table, connected } = step;
  if (isPlaying(table)) throw alreadyStarted();
  if (table.howTo) step.add({ type: 'how-to', howTo: null });
  if (table.heat.length === 0) return;
  const players = nextPlayers(table, connected);
  for (const player of seated(table).filter((each) => hasDriftedOff(table, each, connected))) {
    const person = found(withId(table.people, player.id));
    if (isPresent(person)) setWish(step, person, 'watch');
  }
  step.add({ type: 'reopened' });
  step.add({ type: 'line-up', players });
  const [only] = table.heat.length === 1 ? table.heat : [];
  fitOptions(step, only?.outcome ? { players: idsOf(only.seats), sides: only.outcome.sides } : undefined);
  const planned = table.evening.playlist?.[0];
  if (planned) chooseGame(step, planned.game.id, planned.options);
}

function alreadyStarted(): Refusal {
  return new Refusal('started', message('lobby.started'));
}

function setLineUp(step: Step, players: readonly Player[]): void {
  step.add({ type: 'line-up', players });
  fitOptions(step);
}

/** Takes somebody out of the lobby's seats, and gives the room to those who wait. */
export function unseat(step: Step, id: number): void {
  step.add({ type: 'line-up', players: step.table.lineUp.filter((player) => player.id !== id) });
  fillSeats(step);
}

export function fillSeats(step: Step): void {
  setLineUp(step, nextPlayers(step.table, step.connected));
}

export function seatLimit(table: TableState): number {
  return Math.max(nextGame(table).players.max, table.settings.split ? MOST_SEATS : 0);
}

export function hasRoom(table: TableState): boolean {
  return table.heat.length === 0 && table.lineUp.length < seatLimit(table);
}

export function checkRoom(table: TableState): void {
  if (table.heat.length > 0) throw alreadyStarted();
  if (!hasRoom(table)) throw new Refusal('full', message('lobby.full', { seats: seatLimit(table) }));
}

export function takeNextSeat(step: Step, player: Player): Seat {
  setLineUp(step, [...step.table.lineUp, player]);
  return step.table.lineUp.length - 1;
}

export function addBot(step: Step, level?: string): Seat {
  const bot = findBot(step.table.game, level).level;
  reopen(step);
  checkRoom(step.table);
  const name = nameForLevel(step.table, null, bot);
  return takeNextSeat(step, { id: step.table.nextId, name, isHuman: false, bot });
}

/** Seats exactly these, in this order. Whoever is left out waits for a seat or, if there is one to spare, watches. */
export function arrange(step: Step, ids: readonly number[]): void {
  const formerBots = seated(step.table).filter(({ isHuman }) => !isHuman);
  reopen(step);
  const { lineUp: before, people } = step.table;
  const seats = seatLimit(step.table);
  const present = people.filter(isPresent);
  const players = ids.map((id) => found(withId([...before, ...formerBots, ...present.map(asPlayer)], id)));
  if (new Set(ids).size < ids.length) throw new Refusal('malformed', message('lobby.twoSeats'));
  if (ids.length > Math.max(seats, before.length)) throw new Refusal('full', message('lobby.tooFewSeats'));
  for (const person of present) {
    if (ids.includes(person.id)) setWish(step, person, 'play');
    else if (ids.length < seats) setWish(step, person, 'watch');
  }
  step.add({ type: 'line-up', players });
  // Options name seats, so a new order of the same players is a way to change what they mean.
  const isReordering = ids.length === before.length && before.every(({ id }) => ids.includes(id));
  fitOptions(step, isReordering ? { players: ids } : undefined);
}
