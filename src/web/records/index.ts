/** Finished games: saved, shared and opened. */
export { keepCarried, readersOf, useCarried } from './carry.ts';
export { downloadMyGames, downloadRecord, readFile, readGames } from './files.ts';
export { isMyGames } from './my-games-file.ts';
export { pack } from './replay-link.ts';
export { queueFromRecentTables, saveMatch } from './save-match.ts';
export { queueFinished, useSaveQueue } from './save-queue.ts';
export type { OpenedRecord } from './saved-game.ts';
export { downloadCsv, downloadScoreSheet } from './score-sheet.ts';
export { ownSeatIn, publicSource, useRecord, useRecordArt, wayBack } from './sources.ts';
