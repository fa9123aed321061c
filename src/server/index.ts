/** Tables for many devices: HTTP, sockets and the store. */
export { type Server, type ServerSettings, startServer } from './server.ts';
export {
  copyIn,
  copyOut,
  type Database,
  formatBackup,
  openDatabase,
  type Purpose,
  parseBackup,
  type StoreLocation,
  type Tally,
} from './store/index.ts';
export type { ShareNews } from './tunnel/index.ts';
