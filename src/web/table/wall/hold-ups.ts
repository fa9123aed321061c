/** Which matches keep a heat from ending. */
import type { PublicMatch, TableView } from '#table';
import { awaitedIn, isMissing } from '../parts/index.ts';

/** It waits for somebody who is away. */
export function isHeldUp(match: Pick<PublicMatch, 'seats' | 'waitingFor' | 'paused'>): boolean {
  return !match.paused && awaitedIn(match).some(isMissing);
}

/** The numbers of the matches in play whose people are all away, and so will not end by themselves. */
export function deserted({ matches, players }: Pick<TableView, 'matches' | 'players'>): number[] {
  return matches.flatMap(({ number, status, people }) => {
    const humans = players.filter(({ id, bot }) => people.includes(id) && bot === null);
    return status === 'playing' && humans.length > 0 && humans.every(isMissing) ? number : [];
  });
}
