/** What the lobby and the game share. */
export { Banner } from './Banner.tsx';
export { Banners } from './Banners.tsx';
export { ChatButton } from './Chat.tsx';
export { Confetti, scatter } from './Confetti.tsx';
export { FullScreen } from './FullScreen.tsx';
export { HostControls, ResumeAllButton, ResumeButtons } from './HostControls.tsx';
export { JoinForm } from './JoinForm.tsx';
export { JoinButton, Joining } from './Joining.tsx';
export { Leave } from './Leave.tsx';
export { MatchClock } from './MatchClock.tsx';
export {
  awaitedIn,
  botsLine,
  hasManyMatches,
  isMissing,
  isUnderWay,
  mayWatch,
  namesOf,
  numberInHeat,
  stillPlaying,
  turnedTo,
  verdictOf,
  waitingLine,
} from './matches.ts';
export { NewsLines, NewsNotices, newsAt } from './News.tsx';
export { NamePicker, OwnName } from './Register.tsx';
export { RulesButton } from './RulesButton.tsx';
export { inOrder, nameNow, yetToCome } from './roll-call.ts';
export { SoundButton } from './SoundButton.tsx';
export {
  botSeats,
  CROWD,
  hasClocks,
  isAgainstClock,
  isAway,
  isMuted,
  isSelfPaced,
  suitsPace,
  TableContext,
  usePending,
  useTable,
  useUnanswered,
  useWall,
  waiting,
  watchers,
} from './TableContext.ts';
export { isOwnTurn, useTurnAlert, warnOfDimming } from './useTurnAlert.ts';
