/** The app's shell. */
export { newToken, noteVisit, workOffline } from './device/index.ts';
export { mountApp } from './mount.tsx';
export { api, type Playlist, type PlaylistGame, type WorkerMessage } from './shell/index.ts';
