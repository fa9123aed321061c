import { readRecordName } from '#table';
import { levelName } from '../parts/index.ts';
import { say } from './messages/index.ts';

/** A record gives a bot's level in English. These are its names in the reader's language. */
export function namesIn({ players }: { readonly players: readonly string[] }): string[] {
  return players
    .map(readRecordName)
    .map(({ name, bot }) => (bot === null ? name : say('botSeat', { name, level: levelName(bot) })));
}
