/** One match's moves, clock and bots. */
export { keepTime, OVERDUE_MILLISECONDS, ringBell } from './bell.ts';
export { type BotTurn, botTurnIfDue, hintQuestion, playBotTurn, playForFailedBot } from './bots.ts';
export {
  addTime,
  checkUnpaused,
  HOUR_MILLISECONDS,
  markSeen,
  type Outage,
  pause,
  restartClock,
  resume,
  timeLost,
} from './clock.ts';
export { endEarly } from './flow.ts';
export { lend, type MoveRequest, makeMove, saveDraft } from './moves.ts';
export { alreadyOver, ownPlay, Play, playsFor, playsOf, tooLate } from './play.ts';
export { putInSeat, standInLevel } from './seats.ts';
