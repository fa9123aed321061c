/** A table: its people, its matches and its log. Time, storage and threads are passed in. */

export { type Log, realTime, type TableDeps, type Time } from './live/deps.ts';
export { LiveTable } from './live/live-table.ts';
export type { Entry } from './log/entries.ts';
export { foldAll, type StoredEntry } from './log/read.ts';
export { Step, type TableConfig, USUAL_LIMITS } from './log/step.ts';
export { sit } from './people/arrivals.ts';
export { start, startMatch } from './people/heat.ts';
export { addBot, type Opening, openTable, standInLevel } from './people/lobby.ts';
export { hintQuestion } from './play/bots.ts';
export { markSeen, type Outage } from './play/clock.ts';
export { saveDraft } from './play/moves.ts';
export { type Play, playsOf } from './play/play.ts';
export type { RequestId } from './requests/accounts.ts';
export { type Action, actionSchema } from './requests/actions.ts';
export { carryOut, type TableRequest } from './requests/carry-out.ts';
export { checkMayLook, checkOwner, isMember, mayLook, shutOut } from './state/access.ts';
export { phaseOf } from './state/match.ts';
export { type Key, withId } from './state/person.ts';
export { isPlaying, type News, seated, type TableState, wakeTime } from './state/table.ts';
export { type FinishedMatch, finishedMatch } from './views/finished.ts';
export type { PersonView } from './views/roster.ts';
export { type Recipient, type TableView, tableView, type ViewContext, viewsOf } from './views/view.ts';
