/** What a device and a server say to each other. */
export { CODE_ALPHABET, CODE_LENGTH, ID_LENGTH, readCode, readInvitation } from './codes.ts';
export { damagedTable, Fault, serversMistake, unavailable } from './faults.ts';
export {
  type ClientFrame,
  FINAL_CLOSE_CODES,
  type Hello,
  type Notice,
  PASSING_PROBLEMS,
  type Request,
  type ServerFrame,
  type ServerInfo,
  SHUT_OUT,
  type Share,
} from './protocol.ts';
export {
  needsKey,
  noSuchCode,
  noSuchTable,
  type Rate,
  Throttled,
  tableDeleted,
  tooLarge,
  tooManyFrames,
  tooManyHints,
  tooManySockets,
  tooManyTables,
} from './refusals.ts';
