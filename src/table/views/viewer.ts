/** The part of a view that is about the viewer. No move changes it. */

import type { Seat } from '#engine';
import { mayAdmitAsHost } from '../requests/index.ts';
import {
  type Claim,
  heldSeat,
  idsOf,
  isHost,
  isPresent,
  type Key,
  type Person,
  personOf,
  type TableState,
  type Wish,
} from '../state/index.ts';
import { mayOversee } from './privacy.ts';
import type { Roster } from './roster.ts';

export interface OwnView {
  /** For somebody who has left: the seat that a bot is playing for them, in their own match. */
  readonly keptSeat: Seat | null;
  /** The viewer's id, or that of their claim. */
  readonly person: number | null;
  /** `null` for somebody who has never joined. */
  readonly wish: Wish | null;
  /** May keep play going: the owner, or their stand-in. */
  readonly isHost: boolean;
  readonly isOwner: boolean;
  /** Reads along, and may ask for every secret. A shared screen never does. */
  readonly isOverseer: boolean;
  /** The ids of the claims that the viewer may grant. */
  readonly mayAdmit: readonly number[];
  /** The numbers of the finished matches that the viewer had a part in. An owner who does not read along has a part in all. */
  readonly played: readonly number[];
}

export interface Recipient {
  /** `null` for a device with no token. */
  readonly key: Key | null;
  /** A shared screen. It is shown only what is public, and keeps its right to host. */
  readonly isTv?: boolean;
  /** Is shown every match of the heat too, as its audience. */
  readonly hasWall?: boolean;
}

export interface Viewer {
  readonly own: OwnView;
  /** Where their own match is in the heat, or else 0. */
  readonly home: number;
  /** Theirs, in that match or in the lobby. */
  readonly seat: Seat | null;
}

export function viewerOf(table: TableState, connected: ReadonlySet<Key>, roster: Roster, recipient: Recipient): Viewer {
  const { key, isTv } = recipient;
  const self = isTv ? null : key;
  const person = personOf(table, self);
  const held = heldSeat(table, person?.id);
  const isHere = person !== undefined && isPresent(person);
  const mayAdmit = (claim: Claim) =>
    (isHere && claim.person === person.id) || mayAdmitAsHost({ table, connected }, key, claim);
  return {
    own: {
      keptSeat: person?.wish === 'gone' && held?.match?.progress ? held.seat : null,
      person: table.claims.find((claim) => claim.key === self)?.id ?? (isHere ? person.id : null),
      wish: person?.wish ?? null,
      isHost: isHost(table, key),
      isOwner: key === table.owner,
      isOverseer: mayOversee(table, self),
      mayAdmit: idsOf(table.claims.filter(mayAdmit)),
      played: playedBy(table, roster, key, person),
    },
    home: held?.match ? table.heat.indexOf(held.match) : 0,
    seat: isHere && held ? held.seat : null,
  };
}

/**
 * A device keeps these games. Deleting the table would not reach a class's games on its teacher's device, and the next pupil
 * on a shared one would find homework there.
 */
function playedBy(table: TableState, roster: Roster, key: Key | null, person: Person | undefined): readonly number[] {
  if (table.homework) return [];
  if (key === table.owner && !table.settings.readAlong) return roster.finished;
  return (person && roster.played.get(person.id)) ?? [];
}
