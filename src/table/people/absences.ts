/** What a table does about somebody who stays away while others wait. */

import { waitingFor } from '#engine';
import type { Step } from '../log/index.ts';
import { standInLevel } from '../play/index.ts';
import { heldSeat, isAway, type Key, personBehind, seated, type TableState } from '../state/index.ts';
import { appointStandIn, successor } from './hosts.ts';
import { setBot } from './seating.ts';

/** Long enough for a phone to be woken or a page reloaded. */
const HOST_MISSED_AFTER_MILLISECONDS = 30_000;
const PLAYER_MISSED_AFTER_MILLISECONDS = 60_000;

export interface Absence {
  /** The same for as long as it lasts. */
  readonly id: 'host' | number;
  /** Its time starts to run at the first moment that this is true. */
  readonly isFelt: boolean;
  readonly milliseconds: number;
  makeUpFor(step: Step): void;
}

export function absencesAt(table: TableState, connected: ReadonlySet<Key>): Absence[] {
  const host = { id: 'host', isFelt: true, milliseconds: HOST_MISSED_AFTER_MILLISECONDS } as const;
  const players = missingPlayers(table, connected);
  return successor(table, connected) ? [{ ...host, makeUpFor: appointStandIn }, ...players] : players;
}

/**
 * Where one match can hold up many, a bot plays for somebody whose phone has gone. That is only while their match and most
 * of the heat are there: a group that has broken off for dinner, or until next week, must find its games as it left them.
 */
function missingPlayers(table: TableState, connected: ReadonlySet<Key>): Absence[] {
  if (table.heat.length < 2 || table.homework) return [];
  const away = table.people.filter(({ key }) => isAway(table, key, connected));
  if (away.length === 0) return [];
  const people = seated(table).flatMap((player) => (player.bot ? [] : (personBehind(table, player) ?? [])));
  const here = people.filter((person) => !away.includes(person));
  if (2 * here.length <= people.length) return [];
  return away.flatMap(({ id }) => {
    const held = heldSeat(table, id);
    const match = held?.match;
    if (match?.progress?.pausedAt !== null || held?.player.bot !== null) return [];
    if (!match.seats.some((player) => here.some((person) => person.id === player.id))) return [];
    return {
      id,
      isFelt: waitingFor(match.progress).includes(held.seat),
      milliseconds: PLAYER_MISSED_AFTER_MILLISECONDS,
      makeUpFor: (step: Step) => setBot(step, held, standInLevel(match.game)),
    };
  });
}
