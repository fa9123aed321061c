/** What each device is shown. */
export type { EveningView } from './evening.ts';
export { type FinishedMatch, finishedMatch, type ResultLine, resultLines } from './finished.ts';
export type { PublicMatch } from './match.ts';
export type { PersonView } from './roster.ts';
export { type TableView, tableView, type ViewContext, Views } from './view.ts';
export type { Recipient } from './viewer.ts';
