/** Who is here, and who plays next. */
export { join, leave, letBack, queue, remove, rename, sit, watch } from './arrivals.ts';
export { type ChatState, chat, chatState } from './chat.ts';
export { choiceOf } from './choices.ts';
export { admit, claim, dismiss } from './claims.ts';
export { start, startMatch } from './heat.ts';
export {
  appointStandIn,
  configure,
  HOST_MISSED_AFTER_MILLISECONDS,
  isOwnerBack,
  newlyLive,
  noteLive,
  passTable,
  restoreOwner,
  successor,
} from './hosts.ts';
export {
  addBot,
  arrange,
  chooseGame,
  hasRoom,
  nextPlayers,
  type Opening,
  openTable,
  reopen,
  standInLevel,
} from './lobby.ts';
export { HOST_NAME } from './names.ts';
export { handOver, setBot } from './seating.ts';
export { type Standing, standingsOf } from './standings.ts';
