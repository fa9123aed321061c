import { checkSize, decodeText, parseJson, randomText, secure } from '#base';
import { formatRecord, type GameRecord } from '#engine';
import { download } from '#ui';
import type { SavedGame } from '../device/index.ts';
import { withinLength } from './length.ts';
import { formatMyGames, isMyGames, readMyGames, withinLater } from './my-games-file.ts';
import { fromRecord, type OpenedRecord } from './saved-game.ts';

export function downloadRecord(record: GameRecord): void {
  download(`${record.game}.json`, formatRecord(record), 'application/json');
}

export function downloadMyGames(games: readonly SavedGame[]): void {
  for (const [index, text] of formatMyGames(games).entries()) {
    download(index === 0 ? 'my-games.json' : `my-games-${index + 1}.json`, text, 'application/json');
  }
}

/** The checked games in a file, which is one record or another device's "My games". */
export function readGames(
  file: File,
  open: (record: unknown) => Promise<OpenedRecord>,
): Promise<{ readonly games: SavedGame[]; readonly isRecord: boolean }> {
  return withinLater(file.name, async () => {
    checkSize(file.size);
    const content = parseJson(decodeText(new Uint8Array(await file.arrayBuffer())));
    if (isMyGames(content)) return { games: await readMyGames(content, open), isRecord: false };
    const unseated = { id: randomText(10, secure), at: Date.now(), seat: null, bots: [] };
    return { games: [fromRecord(await open(withinLength(content)), unseated)], isRecord: true };
  });
}
