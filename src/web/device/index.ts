/** What this device keeps. */
export { forgetArt, keepArt, useArt } from './art.ts';
export { isPractice, markPractice } from './practice.ts';
export { followPreferences, prefer, preferences, THEMES, usePreferences } from './preferences.ts';
export {
  type LocalMode,
  matchId,
  SAVE_FORMAT,
  type SavedGame,
  type SavedTable,
  savedGames,
  savedTables,
} from './shelves.ts';
export { openPack, type SavedPack, savedPacks } from './teaching.ts';
export { reloadFor, reloadWhenOutdated, workOffline } from './updates.ts';
export { isRecent, newToken, noteVisit, tokenFor, useVisits, type Visit, visits, visitTo } from './visits.ts';
