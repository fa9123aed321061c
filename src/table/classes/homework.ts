/** Homework is one heat whose matches start one by one: each pupil's own, with bots, as they join. */

import { likeness, Refusal, range } from '#base';
import { findBot, type Seat, settleOptions } from '#engine';
import { startMatch } from '../heats/index.ts';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { botName, choiceOf, welcome } from '../people/index.ts';
import { standInLevel } from '../play/index.ts';
import { asPlayer, heldSeat, type Key, personOf, type TableState } from '../state/index.ts';
import { MOST_PUPILS } from './register.ts';

/** A closing date may be moved either way, so closing ends no match. */
export function setHomework(step: Step, { closesAt, level }: { closesAt: number; level?: string }): void {
  const { game, homework } = step.table;
  const bot = findBot(game, level ?? homework?.level ?? standInLevel(game)).level;
  // Options that can't be played are refused to the teacher now, and not to each pupil.
  optionsOf(step.table);
  step.add({ type: 'homework', homework: { closesAt, level: bot } });
}

/** By the table's clock, whatever a pupil's says. */
export function checkOpen({ table: { homework }, now }: Step): void {
  if (homework && now >= homework.closesAt) throw new Refusal('closed', message('homework.closed'));
}

/** Starts this device's own match, unless it has one. */
export function beginHomework(step: Step, key: Key, name: string): Seat {
  const { game, homework, heat, owner } = step.table;
  if (key === owner) throw new Refusal('not-now', message('homework.owner'));
  const begun = heldSeat(step.table, personOf(step.table, key)?.id);
  if (!begun) checkOpen(step);
  if (!begun && heat.length >= MOST_PUPILS) throw new Refusal('full', message('lobby.full', { seats: MOST_PUPILS }));
  const pupil = asPlayer(welcome(step, key, name));
  if (begun) return begun.seat;

  const bots = range(game.players.min - 1).map((index) => ({
    id: step.table.nextId + index,
    name: botName((each) => likeness(each) !== likeness(pupil.name), index),
    isHuman: false,
    bot: homework?.level ?? standInLevel(game),
  }));
  startMatch(step, [pupil, ...bots], optionsOf(step.table));
  return 0;
}

/** With no `previous` game, or they could speak of another pupil's cards. */
function optionsOf(table: TableState): unknown {
  return settleOptions(table.game, choiceOf(table).options, { players: table.game.players.min, hasBots: true });
}
