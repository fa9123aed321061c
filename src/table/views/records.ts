/** What a table's owner can take away for a report, and its pack's pictures. */

import type { Art, GameRecord } from '#engine';
import { creditFor, outcomeOf } from '../log/index.ts';
import { checkOwner, heatsOf, type Key, type Match, type Outcome, type TableState } from '../state/index.ts';
import { mayOversee } from './privacy.ts';

/** A match so far. A seat's player in a round is the person of its latest spell that had begun by then. */
export interface MatchRecord extends Pick<Outcome, 'number' | 'seats' | 'spells'>, Pick<Match, 'seatings'> {
  readonly record: GameRecord;
  readonly isFinished: boolean;
  /** It is finished because the host ended it. */
  readonly isEndedEarly: boolean;
}

export interface TableRecords {
  readonly matches: readonly MatchRecord[];
  /** Everybody who has joined and not been removed, under the names that they have now. */
  readonly people: readonly { readonly id: number; readonly name: string }[];
  readonly register: readonly string[];
}

/** A record tells every secret, so one that is being played is only for an owner who reads along. */
export function recordsFor(table: TableState, key: Key): TableRecords {
  checkOwner(table, key);
  const matches = heatsOf(table)
    .flat()
    .filter(({ outcome }) => outcome || mayOversee(table, key))
    .map((match) => {
      const { number, record, result, seats, spells } = match.outcome ?? outcomeOf(match, creditFor(match));
      const isFinished = match.outcome !== null;
      const isEndedEarly = isFinished && !result.over;
      return { number, record, seats, spells, seatings: match.seatings, isFinished, isEndedEarly };
    });
  const people = table.people.filter(({ wish }) => wish !== 'removed').map(({ id, name }) => ({ id, name }));
  return { matches, people, register: table.register };
}

export function artOf({ pack }: TableState): Art {
  return pack?.game.packs?.art(pack.content) ?? {};
}
