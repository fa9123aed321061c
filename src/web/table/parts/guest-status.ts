import { say } from '../messages/index.ts';
import type { TableContext } from './TableContext.ts';

/** What somebody with no seat can expect, and why. */
export function guestStatus({ table, room: { game } }: TableContext): string {
  const { person, wish, next, status, guests } = table;
  const own = guests.find(({ id }) => id === person);
  if (own?.claims != null) return say('join.asking', { name: own.name });
  if (wish === 'removed') return say('join.removed');
  if (wish === 'gone') return say('join.gone');
  if (wish !== 'play' || person === null) return say('join.watching');
  if (!next.includes(person)) return say('join.sitsOut', { title: game.title, seats: game.players.max });
  return status === 'playing' && game.join ? say('join.playsNextRound') : say('join.playsNext');
}
