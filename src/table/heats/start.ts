/** A heat is the matches that start together. */
import { type GameEvent, settleOptions } from '#engine';
import type { Step } from '../log/index.ts';
import { optionsFor, reopen } from '../people/index.ts';
import { Play } from '../play/index.ts';
import { idsOf, nextMatchNumber, type Player, type TableState } from '../state/index.ts';
import { moveEveningOn } from './evening.ts';
import { matchesFor } from './grouping.ts';

/** The lobby's matches, each with the options that suit it. Refuses if any of them can't be played. */
export function settledHeat(table: TableState): { seats: readonly Player[]; options: unknown }[] {
  const { game, lineUp, outcomes } = table;
  const previous = outcomes.findLast((earlier) => earlier.record.game === game.id)?.record;
  return matchesFor(table, lineUp).map((seats) => {
    const company = { players: seats.length, hasBots: seats.some(({ bot }) => bot !== null), previous };
    return { seats, options: settleOptions(game, optionsFor(table, idsOf(seats)), company) };
  });
}

/** Starts with the lobby's line-up or, after a heat, with those who are next. */
export function start(step: Step): void {
  reopen(step);
  const heat = settledHeat(step.table);
  moveEveningOn(step);
  step.add({ type: 'line-up', players: [] });
  for (const { seats, options } of heat) startMatch(step, seats, options);
}

/** With `events`, it starts from part-way through a game. Only a table in the browser offers that. */
export function startMatch(
  step: Step,
  seats: readonly Player[],
  options: unknown,
  events: readonly GameEvent[] = [],
): Play {
  const play = new Play(step, nextMatchNumber(step.table));
  step.add({ type: 'started', seats, options });
  play.record(events);
  return play;
}
