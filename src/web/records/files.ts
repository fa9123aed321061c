import { checkSize, decodeText, parseJson, randomText, secure } from '#base';
import { type Art, artIdOf, formatRecord, type GameRecord } from '#engine';
import { download } from '#ui';
import { keepArt } from '../device/index.ts';
import { withinLength } from './length.ts';
import { type Carried, formatMyGames, isMyGames, type Readers, readMyGames, withinLater } from './my-games-file.ts';
import { fromRecord } from './saved-game.ts';

/** A record's file has its pictures beside their id. Whatever replays it takes them for a note, and passes over them. */
export function downloadRecord(record: GameRecord, pictures: Art): void {
  const text = formatRecord({ ...record, ...(artIdOf(pictures) && { pictures }) });
  download(`${record.game}.json`, text, 'application/json');
}

/** Only under their own id, so that a file can't change the pictures of another game. */
async function keepPictures({ art }: GameRecord, { pictures }: { pictures?: Art }): Promise<void> {
  if (pictures && art === artIdOf(pictures)) await keepArt(art, pictures);
}

export function downloadMyGames(carried: Carried): void {
  for (const [index, text] of formatMyGames(carried).entries()) {
    download(index === 0 ? 'my-games.json' : `my-games-${index + 1}.json`, text, 'application/json');
  }
}

/** Passes a file's text to `read`. Any refusal names the file. */
export function readFile<Value>(file: File, read: (text: string) => Value | Promise<Value>): Promise<Value> {
  return withinLater(file.name, async () => {
    checkSize(file.size);
    return read(decodeText(new Uint8Array(await file.arrayBuffer())));
  });
}

/** The checked contents of a file, which is one record or another device's "My games". A record's pictures are kept. */
export function readGames(file: File, readers: Readers): Promise<Carried & { readonly isRecord: boolean }> {
  return readFile(file, async (text) => {
    const content = parseJson(text);
    if (isMyGames(content)) return { ...(await readMyGames(content, readers)), isRecord: false };
    const unseated = { id: randomText(10, secure), at: Date.now(), seat: null, bots: [] };
    const opened = await readers.record(withinLength(content));
    await keepPictures(opened.record, content as object);
    return { games: [fromRecord(opened, unseated)], packs: [], classes: [], puzzles: [], dailies: [], isRecord: true };
  });
}
