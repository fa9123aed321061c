/** A heat is the matches that start together. */
import { type GameEvent, settleOptions } from '#engine';
import type { Step } from '../log/index.ts';
import { Play } from '../play/index.ts';
import { nextMatchNumber, type Player } from '../state/index.ts';
import { choiceOf } from './choices.ts';
import { reopen } from './lobby.ts';

/** Starts with the lobby's line-up or, after a heat, with those who are next. */
export function start(step: Step): void {
  reopen(step);
  const { game, lineUp, outcomes } = step.table;
  const options = settleOptions(game, choiceOf(step.table).options, {
    players: lineUp.length,
    hasBots: lineUp.some(({ bot }) => bot !== null),
    previous: outcomes.findLast((earlier) => earlier.record.game === game.id)?.record,
  });
  step.add({ type: 'line-up', players: [] });
  startMatch(step, lineUp, options);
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
