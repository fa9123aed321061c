/** Who a table's pupils are, and whose work each part of a record is. */

import { likeness, reader } from '#base';
import type { Seat } from '#engine';
import type { MatchRecord, Player, TableRecords } from '#table';
import type { Holder, PlayedMatch } from '#ui';
import { say } from './messages/index.ts';

export interface Pupil {
  /** The first id that they had at the table. Below 0 for a name on the register that nobody took. */
  readonly id: number;
  readonly name: string;
  /** Every id that they have had. */
  readonly people: readonly number[];
  readonly progress: 'absent' | 'joined' | 'unfinished' | 'ended' | 'finished' | 'removed';
}

/** By name. Somebody who left and joined again is one pupil, and somebody who was removed is listed only if they played. */
export function pupilsOf({ matches, people, register }: TableRecords): Pupil[] {
  const played = matches.flatMap(({ spells }) => spells.map(({ person, name }) => ({ id: person, name })));
  const latestNames = new Map([...played, ...people].map(({ id, name }) => [id, name]));
  const pupils = new Map<string, Pupil>(
    register.map((name, index) => [likeness(name), { id: -1 - index, name, people: [], progress: 'absent' }]),
  );
  for (const [id, name] of latestNames) {
    const ids = [...(pupils.get(likeness(name))?.people ?? []), id];
    const progress = people.some((person) => ids.includes(person.id)) ? progressOf(ids, matches) : 'removed';
    pupils.set(likeness(name), { id: Math.min(...ids), name, people: ids, progress });
  }
  const { compare } = new Intl.Collator(reader().locale, { numeric: true });
  return [...pupils.values()].sort((one, other) => compare(one.name, other.name));
}

function progressOf(ids: readonly number[], matches: readonly MatchRecord[]): Pupil['progress'] {
  const last = matches.findLast(({ spells }) => spells.some(({ person }) => ids.includes(person)));
  if (!last) return 'joined';
  if (last.isEndedEarly) return 'ended';
  return last.isFinished ? 'finished' : 'unfinished';
}

export function asPlayed({ record, seatings }: MatchRecord, game: number, pupils: readonly Pupil[]): PlayedMatch {
  function asHolder({ id, name, isHuman, bot }: Player): Holder {
    if (bot !== null) return { name: say(isHuman ? 'bot.standIn' : 'bot.named', { name }), pupil: null };
    const pupil = pupils.find(({ people }) => people.includes(id));
    return { name: pupil?.name ?? name, pupil: pupil?.id ?? null };
  }
  const held = seatings.map(({ player, ...when }) => ({ ...when, holder: asHolder(player) }));
  function holderOf(seat: Seat, event: number): Holder {
    const seating = held.findLast((each) => each.seat === seat && each.fromEvent <= event);
    if (!seating) throw new Error(`Nobody had seat ${seat} at event ${event}.`);
    return seating.holder;
  }
  return { game, record, holderOf };
}
