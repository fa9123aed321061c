/** Logs in SQLite or PostgreSQL. */
export { copyIn, copyOut, formatBackup, parseBackup, type Tally } from './backup/index.ts';
export type { Append, Database, Peers, Purpose } from './database.ts';
export { Heartbeat } from './heartbeat.ts';
export { openDatabase, type StoreLocation } from './open.ts';
export { type Listing, Store } from './store.ts';
export { type Claimed, type Progress, Subscriptions } from './subscriptions.ts';
