/** What a table is at one moment, and questions about it. */
export {
  checkHost,
  checkMayLook,
  checkOwner,
  found,
  hasOwnerLeft,
  isHost,
  isMember,
  mayLook,
  notSeated,
  ownSeat,
  shutOut,
} from './access.ts';
export { NO_ACCOUNT, NO_ACCOUNTS, type Receipt, type Sender, withRequest } from './accounts.ts';
export { type Evening, heatsOf, isEveningOver, nextGame, type Planned, playlistByIds } from './evening.ts';
export { type Clock, hadPartIn, type Loan, type Match, type Outcome, type Progress, phaseOf } from './match.ts';
export {
  asPlayer,
  type Claim,
  idsOf,
  isPresent,
  type Key,
  type Person,
  type Player,
  type Wish,
  withId,
} from './person.ts';
export {
  type ChatMessage,
  type Choice,
  guestsOf,
  type HeldSeat,
  type HowTo,
  heldSeat,
  isAway,
  isPlaying,
  matchesInPlay,
  type News,
  type Numbered,
  nextMatchNumber,
  personBehind,
  personOf,
  phaseAt,
  presentPerson,
  type Settings,
  type Status,
  seated,
  seatOfDevice,
  statusOf,
  type TableState,
  wakeTime,
} from './table.ts';
