/** One match's moves, clock and bots. */
export { type BotTurn, botTurnIfDue, hintQuestion, playBotTurn, playForFailedBot } from './bots.ts';
export {
  addTime,
  checkUnpaused,
  keepTime,
  markSeen,
  type Outage,
  OVERDUE_MILLISECONDS,
  pause,
  resume,
  timeLost,
} from './clock.ts';
export { endEarly } from './flow.ts';
export { lend, type MoveRequest, makeMove, saveDraft } from './moves.ts';
export { alreadyOver, ownPlay, Play, playsFor, playsOf, tooLate } from './play.ts';
export { putInSeat } from './seats.ts';
