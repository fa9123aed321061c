/** What screens ask about the matches of a heat. */
import { allOf, at, inWords } from '#base';
import { placings } from '#engine';
import type { PersonView, PublicMatch, TableView } from '#table';
import { say } from '../messages/index.ts';
import type { TableContext } from './TableContext.ts';

export function hasManyMatches({ status, matches }: TableView): boolean {
  return status !== 'lobby' && matches.length > 1;
}

/** What players call a match: its place in the heat, from 1. */
export function numberInHeat({ matches }: TableView, match: number | null): number {
  return matches.findIndex(({ number }) => number === match) + 1;
}

export function stillPlaying({ matches }: TableView): TableView['matches'] {
  return matches.filter(({ status }) => status === 'playing');
}

/** The match on show is being played. Its heat may go on for longer. */
export function isUnderWay({ status, result }: TableView): boolean {
  return status === 'playing' && result === null;
}

/** Somebody with a match to play watches no other. */
export function mayWatch(table: TableView): boolean {
  return table.status === 'playing' && (table.seat === null || table.result !== null);
}

export function namesOf({ credits, seats }: Pick<PublicMatch, 'credits' | 'seats'>): readonly string[] {
  return (
    credits?.names ??
    seats.map(({ name, wish }) => (wish === 'gone' || wish === 'removed' ? say('table.forLeaver', { name }) : name))
  );
}

/** The same table, with one of its matches on show as the audience sees it. */
export function turnedTo(context: TableContext, match: PublicMatch): TableContext {
  return { ...context, table: { ...context.table, ...match, keptSeat: null }, names: namesOf(match) };
}

/** Their seat stands empty: their device has gone, and no bot plays for them. */
export function isMissing({ isConnected, mayBeOffline, bot }: PersonView): boolean {
  return !isConnected && !mayBeOffline && bot === null;
}

export function awaitedIn({ seats, waitingFor }: Pick<PublicMatch, 'seats' | 'waitingFor'>): PersonView[] {
  return seats.filter((_, seat) => waitingFor.includes(seat));
}

/** Whom a match waits for, with at most so many names. */
export function waitingLine(match: Pick<PublicMatch, 'seats' | 'waitingFor' | 'paused'>, mostNamed: number): string {
  if (match.paused) return say('table.paused');
  const awaited = awaitedIn(match);
  const away = awaited.filter(isMissing);
  // Where not all can be named, it is somebody whose phone is dead that matters.
  const named = [awaited, away].find(({ length }) => length <= mostNamed) ?? [];
  const names = named.map((person) => (away.includes(person) ? say('table.away', { name: person.name }) : person.name));
  const count = awaited.length - names.length;
  if (names.length === 0) return count > 0 ? say('table.waitingForCount', { count }) : '';
  return say('table.waitingFor', { names: allOf(count > 0 ? [...names, say('table.others', { count })] : names) });
}

/** Whose seats bots have taken over, if anybody's. */
export function botsLine({ seats }: Pick<PublicMatch, 'seats'>): string {
  const names = seats.filter(({ isHuman, bot }) => isHuman && bot !== null).map(({ name }) => name);
  return names.length > 0 ? say('match.botsFinished', { names: allOf(names), count: names.length }) : '';
}

export interface Verdict {
  readonly words: string;
  readonly isWon: boolean;
}

/** How the match on show ended. `null` while it is being played. */
export function verdictOf({ table: { result, credits, view }, room, names }: TableContext): Verdict | null {
  if (!result || !credits) return null;
  if (!result.over) return { words: say('result.endedEarly'), isWon: false };
  const isDraw = credits.sides.length > 1 && !placings(result, credits.sides).some(({ hasWon }) => hasWon);
  if (isDraw) return { words: say('result.draw'), isWon: false };
  const winners = result.winners.map((seat) => at(names, seat));
  const headline = room.headline?.(view, names) ?? say('result.wins', { names: allOf(winners), count: winners.length });
  return { words: inWords(headline), isWon: true };
}
