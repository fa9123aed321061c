/** Reaching a table, on a server or in this browser. */
export { actOnce, withScope } from './actions.ts';
export type { ClientState, TableClient } from './client.ts';
export { parOn, scoreOf, twistOn } from './daily.ts';
export { newLocalTable, openDaily, openLocalTable, playOnFrom } from './local-tables.ts';
export { RemoteClient } from './remote.ts';
