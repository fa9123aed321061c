import { botsOf, type Game, type GameRecord } from '#engine';
import { readRecordName, standInLevel } from '#table';

/**
 * By seat: the bot to play it again. A record names a table's bot "Abacus (easy bot)", and a simulated one "easy". A
 * person's seat goes to the bot that would stand in for them.
 */
export function levelsIn(game: Game, { players }: GameRecord): string[] {
  const levels = botsOf(game).map(({ level }) => level);
  return players
    .map(readRecordName)
    .map(({ name, bot }) => levels.find((level) => level === (bot ?? name)) ?? standInLevel(game));
}
