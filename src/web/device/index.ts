/** What this device keeps. */
export { keepArt, useArt } from './art.ts';
export { type Challenge, dailyId, type SavedDaily, savedDailies } from './dailies.ts';
export { forgetTable } from './forget-table.ts';
export { retireMistakes } from './mistakes.ts';
export { isPractice, markPractice } from './practice.ts';
export { followPreferences, prefer, preferences, THEMES, usePreferences } from './preferences.ts';
export { type PuzzleResult, puzzleResults } from './puzzles.ts';
export {
  type LocalMode,
  matchId,
  SAVE_FORMAT,
  type SavedGame,
  type SavedMistake,
  type SavedTable,
  savedGames,
  savedTables,
} from './shelves.ts';
export { openPack, type Pupil, type SavedClass, type SavedPack, savedClasses, savedPacks } from './teaching.ts';
export { reloadFor, reloadWhenOutdated, workOffline } from './updates.ts';
export {
  isRecent,
  isWholeToken,
  newToken,
  noteVisit,
  type SetAside,
  type Taught,
  tokenFor,
  useVisits,
  type Visit,
  visits,
  visitTo,
} from './visits.ts';
