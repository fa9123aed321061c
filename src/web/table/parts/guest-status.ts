import { say } from '../messages/index.ts';
import { hasManyMatches } from './matches.ts';
import type { TableContext } from './TableContext.ts';

/** What somebody with no seat can expect, and why. */
export function guestStatus({ table, room: { game } }: TableContext): string {
  const { person, wish, next, status, guests } = table;
  const own = guests.find(({ id }) => id === person);
  if (own?.claims != null) return say('join.asking', { name: own.name });
  if (wish === 'removed') return say('join.removed');
  if (wish === 'gone') return say('join.gone');
  if (wish !== 'play' || person === null) return say('join.watching');
  if (!next.includes(person))
    return say('join.sitsOut', { isSplit: table.settings.split, title: game.title, seats: table.seatLimit });
  if (status !== 'playing') return say('join.playsNext');
  if (game.join) return say('join.playsNextRound');
  return hasManyMatches(table) ? say('join.playsNextHeat') : say('join.playsNext');
}
