/** Who works the seats of a match that is being played. */

import { findBot, type Game, hasSomethingToDo, roundsPlayed, type Seat } from '#engine';
import {
  asPlayer,
  guestsOf,
  isAway,
  isPresent,
  lapseOf,
  type Match,
  type Person,
  type Player,
  personBehind,
} from '../state/index.ts';
import type { Play } from './play.ts';

const USUAL_PACE_SECONDS = 1.2;

/** A middling bot, if the game has one. */
export function standInLevel(game: Game): string {
  return game.bots?.find(({ level }) => level === 'medium')?.level ?? findBot(game).level;
}

/** The level of the bot that is to move for a seat now: its own, or one that makes up for a missed deadline. */
export function botAt(match: Match, seat: Seat): string | null {
  return match.seats[seat]?.bot ?? (lapseOf(match, seat)?.played === 'bot' ? standInLevel(match.game) : null);
}

/** The seat keeps its secrets and its draft. */
export function putInSeat(play: Play, seat: Seat, player: Player): void {
  const before = play.match.seats[seat];
  play.add({ type: 'seat', seat, player });
  if (before?.bot === player.bot) return;
  if (typeof play.progress.botsDue[seat] === 'number') play.add({ type: 'bot-due', seat, at: null });
  wakeBot(play, seat);
}

/** Sets a time to ask this seat's bot, if it has one that may have something to do and no time is set. */
export function wakeBot(play: Play, seat: Seat): void {
  const { game, state, progress } = play.match;
  const level = botAt(play.match, seat);
  if (level === null || !progress || typeof progress.botsDue[seat] === 'number') return;
  if (!hasSomethingToDo(progress, seat)) return;

  const { phase, opensAt, deadline, pausedAt } = progress;
  const { now, config } = play.step;
  const seconds = findBot(game, level).pace?.(game.view(state, seat)) ?? USUAL_PACE_SECONDS;
  const from = Math.max(pausedAt ?? now, opensAt);
  // A short clock must not ring before a bot has had its one move.
  const latest = deadline === null || phase.mode === 'open' ? Number.POSITIVE_INFINITY : (from + deadline) / 2;
  play.add({ type: 'bot-due', seat, at: Math.round(Math.min(from + seconds * 1000 * config.botPace, latest)) });
}

/** Between the rounds of a game that takes latecomers, those who wait get leavers' seats, and then new ones. */
export function dealIn(play: Play): void {
  const { game, step } = play;
  if (!game.join || roundsPlayed(game, play.state) === 0) return;
  const isWaiting = (guest: Person) => guest.wish === 'play' && !isAway(step.table, guest.key, step.connected);
  const hasLeft = (player: Player) => {
    const person = personBehind(step.table, player);
    return person && !isPresent(person);
  };
  for (const guest of guestsOf(step.table).filter(isWaiting)) {
    const { seats, state } = play.match;
    const leaver = seats.find(hasLeft);
    if (leaver) {
      putInSeat(play, seats.indexOf(leaver), asPlayer(guest));
      step.tell({ kind: 'took-over', name: guest.name, from: leaver.name });
      continue;
    }
    const event = seats.length < game.players.max && game.join(state);
    if (!event) return;
    play.add({ type: 'event', event });
    play.add({ type: 'seat', seat: seats.length, player: asPlayer(guest) });
    step.tell({ kind: 'dealt-in', name: guest.name });
  }
}
