/** What each device is shown. */
export { type Call, callFor, deadlineInWords, mayBeCalled } from './call.ts';
export { type CatchUp, catchUpFor } from './catch-up.ts';
export type { EveningView } from './evening.ts';
export { type FinishedMatch, finishedMatch, type ResultLine, resultLines } from './finished.ts';
export type { PublicMatch } from './match.ts';
export { artOf, type MatchRecord, recordsFor, type TableRecords } from './records.ts';
export type { PersonView } from './roster.ts';
export type { TableView, ViewContext } from './view.ts';
export type { Recipient } from './viewer.ts';
export { tableView, Viewpoints } from './viewpoints.ts';
