/** A how-to-play that the whole table watches together. The lobby stays open, and the heat starts as it ends. */

import { Refusal } from '#base';
import type { Step } from '../log/index.ts';
import { reopen } from '../people/index.ts';
import { OVERDUE_MILLISECONDS } from '../play/index.ts';
import { isAway, type Key, ownSeat, personBehind, type TableState } from '../state/index.ts';
import { settledHeat, start } from './start.ts';

const HOW_TO_MILLISECONDS = 40_000;

export function showHowTo(step: Step): void {
  reopen(step);
  settledHeat(step.table);
  step.add({ type: 'how-to', howTo: { from: step.now, until: step.now + HOW_TO_MILLISECONDS, seen: [] } });
}

/** Once every player who is here has finished with it, nobody waits out the rest. */
export function finishHowTo(step: Step, key: Key): void {
  const { table, connected } = step;
  const { id } = ownSeat(table, key).player;
  if (!table.howTo || table.howTo.seen.includes(id)) return;
  const seen = [...table.howTo.seen, id];
  step.add({ type: 'how-to', howTo: { ...table.howTo, seen } });
  const people = table.lineUp.flatMap((player) => personBehind(table, player) ?? []);
  if (people.every((person) => seen.includes(person.id) || isAway(table, person.key, connected))) end(step);
}

/** If we were down when it ended, nobody may be there any more, so the host starts the heat. */
export function keepHowToTime(step: Step): void {
  const { howTo } = step.table;
  if (!howTo || step.now < howTo.until) return;
  if (step.now - howTo.until > OVERDUE_MILLISECONDS) step.add({ type: 'how-to', howTo: null });
  else end(step);
}

/** So many may have left meanwhile that the lobby must be put right first. */
function end(step: Step): void {
  step.add({ type: 'how-to', howTo: null });
  if (canStart(step.table)) start(step);
}

function canStart(table: TableState): boolean {
  try {
    settledHeat(table);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
