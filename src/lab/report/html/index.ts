/** The report as a page, with its charts. */
export { withoutMarkLabels } from './charts.ts';
export { reportFiles } from './files.ts';
export { reportOf } from './report.ts';
