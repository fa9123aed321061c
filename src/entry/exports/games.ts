/** `paravent/games`: our games' rules, kits and ready-made evenings, to offer beside your own. It runs on Node and in browsers. */
export { games } from '../games.ts';
export { kits } from '../kits.ts';
export { playlists } from '../playlists.ts';
