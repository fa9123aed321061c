/** What the games show. */
export { experimentFindings, type Findings } from './findings.ts';
export { letterOf, percent } from './format.ts';
export { gistOf } from './gist.ts';
export { commandLine, playLink } from './links.ts';
export { type RecordFile, studyRecords } from './playtests.ts';
