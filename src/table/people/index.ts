/** Who is here, and who plays next. */
export { type Absence, absencesAt } from './absences.ts';
export { join, leave, letBack, queue, remove, rename, sit, watch, welcome } from './arrivals.ts';
export { type ChatState, chat, chatState, mute } from './chat.ts';
export { choiceOf, optionsFor, suggestedFor } from './choices.ts';
export { admit, claim, dismiss } from './claims.ts';
export {
  isOwnerBack,
  newlyLive,
  noteLive,
  passTable,
  restoreOwner,
} from './hosts.ts';
export {
  addBot,
  arrange,
  chooseGame,
  hasRoom,
  MOST_SEATS,
  nextPlayers,
  reopen,
  seatLimit,
} from './lobby.ts';
export { botName, HOST_NAME, spellName } from './names.ts';
export { checkPace, LONGEST_SLOW_HOURS } from './pace.ts';
export { handOver, setBot } from './seating.ts';
export { configure } from './settings.ts';
