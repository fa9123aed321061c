/** Who plays with whom. */

import { at, firstHighest, Refusal, range } from '#base';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { reopen } from '../people/index.ts';
import { found, heatsOf, idsOf, nextGame, type Player, type TableState, withId } from '../state/index.ts';
import { type Heat, inOrder, keptTo, matchSizes, mixed } from './deal.ts';
import { eveningStandings } from './standings.ts';

/** The matches of the next heat, if these are its players. */
export function matchesFor(table: TableState, players: readonly Player[]): (readonly Player[])[] {
  const seats = nextGame(table).players;
  if (!table.settings.split || players.length <= seats.max) return [players];
  const heat = table.grouping ? keptTo(table.grouping, idsOf(players), seats) : dealt(table, players);
  return withSomebodyInEach(heat.map((ids) => ids.map((id) => found(withId(players, id)))));
}

/** A match of bots alone is nobody's game, so the match with the most people swaps its last for one of them. */
function withSomebodyInEach(heat: Player[][]): Player[][] {
  const peopleIn = (match: readonly Player[]) => match.filter(({ isHuman }) => isHuman).length;
  for (const empty of heat.filter((match) => peopleIn(match) === 0)) {
    const fullest = firstHighest(heat, peopleIn);
    const seat = fullest.findLastIndex(({ isHuman }) => isHuman);
    if (peopleIn(fullest) > 1) [fullest[seat], empty[0]] = [at(empty, 0), at(fullest, seat)];
  }
  return heat;
}

/** Bots are spread over the matches, so that they meet people and not each other. */
function dealt(table: TableState, players: readonly Player[]): Heat {
  const sizes = matchSizes(players.length, nextGame(table).players.max);
  const people = idsOf(players.filter(({ isHuman }) => isHuman));
  const bots = idsOf(players.filter(({ isHuman }) => !isHuman));
  const botsIn = (match: number) => bots.filter((_, index) => index % sizes.length === match);
  const places = sizes.map((size, match) => size - botsIn(match).length);
  const isSmall = sizes.map((size) => size < at(sizes, 0));
  const history = heatsOf(table).map((heat) => heat.map(({ seats }) => idsOf(seats)));
  const heat = table.settings.leadersMeet
    ? inOrder(byStandings(table, people), places)
    : mixed(people, { places, isSmall, history });
  return range(sizes.length).map((match) => [...at(heat, match), ...botsIn(match)]);
}

function byStandings(table: TableState, people: readonly number[]): number[] {
  const ranked = eveningStandings(table).map(({ person }) => person);
  return [...ranked.filter((id) => people.includes(id)), ...people.filter((id) => !ranked.includes(id))];
}

/** Sets the lobby's matches by hand or, with `null`, leaves them to the deal. */
export function group(step: Step, matches: Heat | null): void {
  reopen(step);
  const { game, lineUp } = step.table;
  const { min, max } = game.players;
  const ids = matches?.flat() ?? [];
  for (const id of ids) found(withId(lineUp, id));
  if (new Set(ids).size < ids.length) throw new Refusal('malformed', message('lobby.twoSeats'));
  if (matches?.some(({ length }) => length < min || length > max)) {
    throw new Refusal('player-count', message('lobby.matchSize', { min, max }));
  }
  const count = matchSizes(lineUp.length, max).length;
  if (matches && matches.length > count) throw new Refusal('player-count', message('lobby.matchCount', { count }));
  step.add({ type: 'grouping', matches });
}
