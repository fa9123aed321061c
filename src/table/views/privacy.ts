/** Who may see more than the audience does, and who less. */

import { heldSeat, type Key, personOf, type TableState } from '../state/index.ts';

/** The owner of a table whose players have been told that they read along, so long as they have no seat. */
export function mayOversee(table: TableState, key: Key | null): boolean {
  return key === table.owner && table.settings.readAlong && !heldSeat(table, personOf(table, key)?.id);
}

/**
 * All of a table that a device may know of. At homework, that is a table where nobody else has ever been: whatever is made
 * from it, now or later, can't tell of another pupil.
 */
export function knownTo(table: TableState, key: Key | null): TableState {
  if (!table.homework || key === table.owner) return table;
  const self = personOf(table, key);
  const match = heldSeat(table, self?.id)?.match;
  const claims = table.claims.filter((claim) => claim.key === key || claim.person === self?.id);
  const claimed = table.people.filter(
    (person) => person !== self && claims.some((claim) => claim.person === person.id),
  );
  return {
    ...table,
    people: [...(self ? [self] : []), ...claimed.map((person) => ({ ...person, key: null, wish: 'gone' as const }))],
    claims,
    muted: table.muted.filter((id) => id === self?.id),
    heat: match ? [match] : [],
    outcomes: match?.outcome ? [match.outcome] : [],
    chat: [],
    news: [],
  };
}
