/** Routes, the API and the games that every page is given. */
export { api, isTransient, serverInfo, tablePath } from './api.ts';
export { followReader, loadLanguage, loadWords, pageReader } from './language.ts';
export { appAddress, go, goInstead, href, type Route, useRoute } from './route.ts';
export {
  openRoom,
  openTeachings,
  type Playlist,
  type PlaylistGame,
  type Shell,
  ShellContext,
  useRoom,
  useShell,
  type WordsPart,
} from './shell.ts';
export { Store } from './store.ts';
export { useIsVisible } from './useIsVisible.ts';
export { useLoaded } from './useLoaded.ts';
export { openWorkers, type WorkerMessage } from './workers.ts';
