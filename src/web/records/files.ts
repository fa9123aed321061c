import { checkSize, decodeText, parseJson, randomText, secure } from '#base';
import { type Art, artIdOf, formatRecord, type GameRecord } from '#engine';
import { download } from '#ui';
import { keepArt, type SavedGame } from '../device/index.ts';
import { withinLength } from './length.ts';
import { formatMyGames, isMyGames, readMyGames, withinLater } from './my-games-file.ts';
import { fromRecord, type OpenedRecord } from './saved-game.ts';

/** A record's file has its pictures beside their id. Whatever replays it takes them for a note, and passes over them. */
export function formatWithPictures(record: GameRecord, pictures: Art): string {
  return formatRecord({ ...record, ...(artIdOf(pictures) && { pictures }) });
}

/** Only under their own id, so that a file can't change the pictures of another game. */
async function keepPictures({ art }: GameRecord, { pictures }: { pictures?: Art }): Promise<void> {
  if (pictures && art === artIdOf(pictures)) await keepArt(art, pictures);
}

export function downloadRecord(record: GameRecord, pictures: Art): void {
  download(`${record.game}.json`, formatWithPictures(record, pictures), 'application/json');
}

export function downloadMyGames(games: readonly SavedGame[]): void {
  for (const [index, text] of formatMyGames(games).entries()) {
    download(index === 0 ? 'my-games.json' : `my-games-${index + 1}.json`, text, 'application/json');
  }
}

/** The checked games in a file, which is one record or another device's "My games". A record's pictures are kept. */
export function readGames(
  file: File,
  open: (record: unknown) => Promise<OpenedRecord>,
): Promise<{ readonly games: SavedGame[]; readonly isRecord: boolean }> {
  return withinLater(file.name, async () => {
    checkSize(file.size);
    const content = parseJson(decodeText(new Uint8Array(await file.arrayBuffer())));
    if (isMyGames(content)) return { games: await readMyGames(content, open), isRecord: false };
    const unseated = { id: randomText(10, secure), at: Date.now(), seat: null, bots: [] };
    const opened = await open(withinLength(content));
    await keepPictures(opened.record, content as object);
    return { games: [fromRecord(opened, unseated)], isRecord: true };
  });
}
