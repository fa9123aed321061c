/** Who may ask for each action. A stand-in keeps play going, and can take nothing from anybody. */

import { Refusal } from '#base';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { tooLate } from '../play/index.ts';
import {
  type Claim,
  checkHost,
  checkMayLook,
  checkOwner,
  found,
  hasOwnerLeft,
  heldSeat,
  isHost,
  isMember,
  isPresent,
  type Key,
  namesKept,
  notSeated,
  type Person,
  phaseAt,
  presentPerson,
  seatOfDevice,
  type TableState,
  withId,
} from '../state/index.ts';
import type { Action } from './actions.ts';

/** There, nobody waits for anybody, and a pupil's seat stays in their own hands. */
function suitsHomework(table: TableState, key: Key, action: Action): boolean {
  const { claims, owner, people } = table;
  switch (action.type) {
    // With no clock, this is how a pupil gives a round up.
    case 'go-on':
      return seatOfDevice(table, key) !== undefined;
    case 'leave':
      return claims.some((claim) => claim.key === key);
    case 'remove':
      return withId(key === owner ? [...people, ...claims] : claims, action.person) !== undefined;
    case 'configure':
      return Object.keys(action).every((name) => ['type', 'locked', 'hints'].includes(name));
    default:
      return ['sit', 'queue', 'join', 'claim', 'admit', 'rename', 'seen', 'let-back', 'register', 'close-at'].includes(
        action.type,
      );
  }
}

export function checkAllowed(step: Step, key: Key, action: Action): void {
  const { table } = step;
  if (table.homework ? !suitsHomework(table, key, action) : action.type === 'close-at') {
    throw new Refusal('not-now', table.homework ? message('homework.notHere') : message('homework.none'));
  }
  // One of a locked table's own people may be at its door, on a new device.
  if (action.type === 'claim' || action.type === 'leave') return;
  checkMayLook(table, key);
  const isOwn = (id: number | undefined) => id !== undefined && presentPerson(table, key)?.id === id;
  const isBot = (id: number) => heldSeat(table, id)?.player.isHuman === false;
  switch (action.type) {
    case 'sit':
    case 'queue':
    case 'join':
    case 'watch':
    case 'chat':
    case 'lend':
      return;
    case 'seen':
      if (!isMember(table, key)) throw notSeated();
      return;
    case 'go-on':
      if (!table.homework) checkHost(table, key);
      else if (action.phase !== phaseAt(table, seatOfDevice(table, key)?.match)) throw tooLate();
      return;
    case 'set-bot':
      if (!isOwn(action.person)) checkHost(table, key);
      return;
    case 'admit': {
      const claim = found(withId(table.claims, action.guest));
      if (!isOwn(claim.person) && !mayAdmitAsHost(step, key, claim)) checkOwner(table, key);
      return;
    }
    case 'rename':
      if (!isOwn(action.person)) (isBot(action.person) ? checkHost : checkOwner)(table, key);
      else if (key !== table.owner && namesKept(table).includes(action.person)) {
        throw new Refusal('host-only', message('access.nameKept'));
      }
      return;
    case 'remove': {
      const claim = withId(table.claims, action.person);
      if (isOwn(claim?.person ?? action.person) || claim?.key === key) return;
      (claim || isBot(action.person) ? checkHost : checkOwner)(table, key);
      return;
    }
    // A pupil who stands in for a sleeping laptop must not be able to end the class's game.
    case 'end':
      (hasOwnerLeft(table) ? checkHost : checkOwner)(table, key);
      return;
    case 'configure':
    case 'plan':
    case 'mute':
    case 'register':
    case 'close-at':
    case 'pass-host':
    case 'let-back':
      checkOwner(table, key);
      return;
    default:
      checkHost(table, key);
  }
}

type Moment = Pick<Step, 'table' | 'connected'>;

/** Beside the person's old device, the owner may grant any claim, and a stand-in some. */
export function mayAdmitAsHost(moment: Moment, key: Key | null, claim: Claim): boolean {
  const { table } = moment;
  return key === table.owner || (isHost(table, key) && isStranded(moment, found(withId(table.people, claim.person))));
}

/** A player whose device has died. To let a stand-in grant any other claim would be a way to remove, or to unlock. */
function isStranded({ table, connected }: Moment, person: Person): boolean {
  const { key } = person;
  return !table.settings.locked && isPresent(person) && key !== null && key !== table.owner && !connected.has(key);
}
