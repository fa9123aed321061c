/** Entries, the fold over them, and a step in the making. */
export { type Entry, LOG_FORMAT, type MatchEntry } from './entries.ts';
export { fold } from './fold.ts';
export { creditFor, outcomeOf, readRecordName } from './outcome.ts';
export { foldAll, type StoredEntry } from './read.ts';
export { Step, type TableConfig, USUAL_LIMITS } from './step.ts';
