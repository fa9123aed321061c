/** A table: its people, its matches and its log. Time, storage and threads are passed in. */

export { MOST_PUPILS } from './classes/index.ts';
export { type EveningStanding, LONGEST_PLAYLIST, matchSizes, start, startMatch } from './heats/index.ts';
export { LiveTable, type Log, realTime, type TableDeps, type Time } from './live/index.ts';
export { type Entry, foldAll, Step, type StoredEntry, type TableConfig, USUAL_LIMITS } from './log/index.ts';
export { addBot, HOST_NAME, MOST_SEATS, sit, standInLevel } from './people/index.ts';
export { hintQuestion, markSeen, type Outage, type Play, playsOf, saveDraft } from './play/index.ts';
export {
  type ClientFrame,
  CODE_ALPHABET,
  CODE_LENGTH,
  damagedTable,
  Fault,
  FINAL_CLOSE_CODES,
  type Hello,
  ID_LENGTH,
  needsKey,
  noSuchCode,
  noSuchTable,
  PASSING_PROBLEMS,
  type Rate,
  type Request,
  readCode,
  readInvitation,
  type ServerFrame,
  type ServerInfo,
  SHUT_OUT,
  type Share,
  serversMistake,
  Throttled,
  tooLarge,
  tooManyFrames,
  tooManyHints,
  tooManySockets,
  tooManyTables,
  unavailable,
} from './protocol/index.ts';
export {
  type Action,
  actionSchema,
  carryOut,
  closesAtSchema,
  type Opening,
  openTable,
  type RequestId,
  registerSchema,
  type TableRequest,
} from './requests/index.ts';
export {
  asPlayer,
  checkMayLook,
  checkOwner,
  isMember,
  isPlaying,
  type Key,
  mayLook,
  type News,
  type Player,
  phaseOf,
  seated,
  shutOut,
  type TableState,
  wakeTime,
  withId,
} from './state/index.ts';
export {
  artOf,
  type EveningView,
  type FinishedMatch,
  finishedMatch,
  type MatchRecord,
  type PersonView,
  type PublicMatch,
  type Recipient,
  type ResultLine,
  recordsFor,
  resultLines,
  type TableRecords,
  type TableView,
  tableView,
  type ViewContext,
  Viewpoints,
} from './views/index.ts';
