/** A table that runs: it stores steps, rings bells and asks bots. */
export { type Log, realTime, type TableDeps, type Time } from './deps.ts';
export { LiveTable } from './live-table.ts';
