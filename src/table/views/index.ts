/** What each device is shown. */
export { type FinishedMatch, finishedMatch } from './finished.ts';
export type { PersonView } from './roster.ts';
export { type Recipient, type TableView, tableView, type ViewContext, viewsOf } from './view.ts';
