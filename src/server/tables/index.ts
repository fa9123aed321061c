/** The tables in this process's memory. */
export { Chores } from './chores.ts';
export type { HostingDeps } from './deps.ts';
export type { HostedTable, Snapshot } from './hosted-table.ts';
export { Tables } from './tables.ts';
export { Thinker } from './thinker.ts';
export { Uptime } from './uptime.ts';
