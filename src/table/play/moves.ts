/** What seats ask for during a match: moves, drafts, "ready" and "unlock". */

import { hasShare, parse, Refusal, within } from '#base';
import { isPhaseMove, keepDraft, playMove, readMove, type Seat } from '#engine';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { checkHost, checkUnmuted, isHost, isSlow, type Key, lapseOf, ownSeat, phaseOf } from '../state/index.ts';
import { checkUnpaused, markSeen } from './clock.ts';
import { alreadyOver, ownPlay, type Play, playsFor, tooLate } from './play.ts';

export interface MoveRequest {
  readonly phase: string;
  /** For a draft, `null` clears it. */
  readonly move: unknown;
}

export function makeMove(step: Step, key: Key, request: MoveRequest): void {
  const { table } = step;
  if (!isHost(table, key)) ownSeat(table, key);
  const move = within(message('move'), () => readMove(table.game, request.move));
  if (table.game.hostMoves?.includes(move.type)) {
    const [play] = playsFor(step, { phase: request.phase });
    checkUnpaused(play);
    checkHost(table, key);
    play.record([{ by: 'host', ...move }]);
    return;
  }
  const { play, seat } = playedBy(step, key, request.phase);
  checkUnpaused(play);
  if (play.game.talkMoves?.includes(move.type)) checkUnmuted(table, key);
  const loan = play.game.handMoves?.includes(move.type) ? play.match.loans.find(({ to }) => to === seat) : undefined;
  if (play.progress.phase.mode !== 'turn' || isSlow(table)) markSeen(play, seat);
  const mover = loan?.from ?? seat;
  if (!isPhaseMove(move) && !hasMovesLeft(play, mover))
    throw new Refusal('too-many-events', message('play.tooManyMoves'));
  playMove(play, mover, move);
}

function playedBy(step: Step, key: Key, phase: string): { play: Play; seat: Seat } {
  const { play, seat } = ownPlay(step, key);
  if (play.match.outcome) throw alreadyOver();
  if (phase !== phaseOf(play.match)) throw tooLate();
  if (play.match.seats[seat]?.bot) throw new Refusal('bot-playing', message('play.botPlaying'));
  if (lapseOf(play.match, seat)) throw tooLate();
  return { play, seat };
}

/** Only an open phase could go on for ever. */
export function hasMovesLeft({ match: { events, eventsBy }, progress, step }: Play, seat: Seat): boolean {
  return (
    progress.phase.mode !== 'open' || hasShare(eventsBy[seat] ?? 0, events.length, step.config.limits.eventsPerGame)
  );
}

export function saveDraft(step: Step, key: Key, request: MoveRequest): void {
  const { play, seat } = playedBy(step, key, request.phase);
  const read = () => parse(play.game.schemas.move, request.move);
  keepDraft(play, seat, request.move === null ? null : within(message('move'), read));
}

/** Lends a seat's controls to a helper or, with `null`, takes them back. */
export function lend(step: Step, key: Key, to: Seat | null): void {
  const { play, seat: from } = ownPlay(step, key);
  if (to !== null && !play.game.mayLend?.(play.state, from, to)) {
    throw new Refusal('cannot-lend', message('play.cannotLend'));
  }
  if (play.match.outcome) return;
  const others = play.match.loans.filter((loan) => loan.from !== from);
  play.add({ type: 'loans', loans: to === null ? others : [...others, { from, to }] });
}
