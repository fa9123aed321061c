/** What seats ask for during a match: moves, drafts, "ready" and "unlock". */

import * as z from 'zod';
import { parse } from '../../base/parse.ts';
import { seeded } from '../../base/random.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { hasShare } from '../../base/share.ts';
import { eventsOf, type Game, type GameMove, type Seat } from '../../engine/game.ts';
import type { Step } from '../log/step.ts';
import { checkHost, isHost, ownSeat } from '../state/access.ts';
import { waitingFor } from '../state/match.ts';
import type { Key } from '../state/person.ts';
import { checkUnpaused, markSeen } from './clock.ts';
import { closePhase, record } from './flow.ts';
import { ownPlay, type Play, playIn } from './play.ts';

/** People who hear one thing all report it within this time. */
const ECHO_MILLISECONDS = 5000;

const tableMoveSchema = z.strictObject({ type: z.enum(['ready', 'unlock']) });

export interface MoveRequest {
  readonly phase: string;
  /** For a draft, `null` clears it. */
  readonly move: unknown;
}

export function readMove(game: Game, input: unknown): GameMove {
  const type = (input as Partial<GameMove> | null)?.type;
  const schema = type === 'ready' || type === 'unlock' ? tableMoveSchema : game.schemas.move;
  return within('move', () => parse<GameMove>(schema, input));
}

export function makeMove(step: Step, key: Key, request: MoveRequest): void {
  const { table } = step;
  if (!isHost(table, key)) ownSeat(table, key);
  const move = readMove(table.game, request.move);
  if (table.game.hostMoves?.includes(move.type)) {
    const play = playIn(step, request.phase);
    checkUnpaused(play);
    checkHost(table, key);
    record(play, [{ by: 'host', ...move }]);
    return;
  }
  const { play, seat } = playedBy(step, key, request.phase);
  checkUnpaused(play);
  const loan = play.game.handMoves?.includes(move.type) ? play.match.loans.find(({ to }) => to === seat) : undefined;
  if (play.progress.phase.mode !== 'turn') markSeen(play, seat);
  playMove(play, loan?.from ?? seat, move);
}

function playedBy(step: Step, key: Key, phase: string): { play: Play; seat: Seat } {
  const { play, seat } = ownPlay(step, key);
  play.during(phase);
  if (play.match.seats[seat]?.bot) throw new Refusal('bot-playing', 'A bot is playing your seat. Take it back first.');
  return { play, seat };
}

/** The one way in for a person's move and a bot's. */
export function playMove(play: Play, seat: Seat, move: GameMove): void {
  const { mode } = play.progress.phase;
  if (mode !== 'open') checkAwaited(play, seat);
  if (move.type === 'unlock') unlock(play, seat);
  else if (mode === 'open') playOpen(play, seat, move);
  else if (move.type === 'ready') throw new Refusal('not-now', 'The table is waiting for your move, not for "ready".');
  else if (mode === 'sealed') lockIn(play, seat, move);
  else record(play, eventsOf(play.game, play.state, seat, move));
}

export function checkAwaited({ progress, match }: Play, seat: Seat): void {
  if (progress.phase.awaits.includes(seat)) return;
  const names = progress.phase.awaits.map((awaited) => match.seats[awaited]?.name).join(' and ');
  throw new Refusal('out-of-turn', `It is not your turn: the table is waiting for ${names}.`);
}

export function hasMovesLeft({ match: { events, eventsBy }, step }: Play, seat: Seat): boolean {
  return hasShare(eventsBy[seat] ?? 0, events.length, step.config.limits.eventsPerGame);
}

function playOpen(play: Play, seat: Seat, move: GameMove): void {
  const { game } = play;
  if (move.type === 'ready') {
    if (waitingFor(play.progress).includes(seat)) becomeReady(play, seat);
    return;
  }
  if (!hasMovesLeft(play, seat)) throw new Refusal('too-many-events', "You have used your share of this game's moves.");
  if (isEcho(play, move)) return;
  if (game.handMoves?.includes(move.type) && play.progress.ready.includes(seat)) unlock(play, seat);
  if (play.progress.drafts[seat]?.type === move.type) play.add({ type: 'draft', seat, move: null });
  record(play, eventsOf(game, play.state, seat, move));
}

/** Whether somebody has just reported the same thing. If not, this report is noted. */
function isEcho(play: Play, move: GameMove): boolean {
  const subject = play.game.subjectOf?.(move) ?? null;
  if (subject === null) return false;
  const { now } = play.step;
  const last = play.progress.reported.get(subject);
  if (last !== undefined && Math.abs(now - last) < ECHO_MILLISECONDS) return true;
  play.add({ type: 'reported', subject, at: now });
  return false;
}

function lockIn(play: Play, seat: Seat, move: GameMove): void {
  checkUnlocked(play, seat);
  play.game.apply(play.state, { by: seat, ...move });
  play.add({ type: 'draft', seat, move });
  becomeReady(play, seat);
}

function becomeReady(play: Play, seat: Seat): void {
  play.add({ type: 'ready', seat, ready: true });
  if (waitingFor(play.progress).length === 0) closePhase(play);
}

function unlock(play: Play, seat: Seat): void {
  if (!play.progress.ready.includes(seat)) throw new Refusal('not-locked', 'You have nothing to take back.');
  play.add({ type: 'ready', seat, ready: false });
}

function checkUnlocked({ progress }: Play, seat: Seat): void {
  if (progress.ready.includes(seat)) throw new Refusal('locked-in', 'You have locked in. Unlock to change your move.');
}

/** Keeps what a seat has so far. A draft that the rules would refuse at the bell is refused now. */
export function saveDraft(step: Step, key: Key, request: MoveRequest): void {
  const { play, seat } = playedBy(step, key, request.phase);
  const { game, state } = play;
  const move = request.move === null ? null : within('move', () => parse(game.schemas.move, request.move));
  if (play.progress.phase.mode !== 'open') {
    checkAwaited(play, seat);
    checkUnlocked(play, seat);
  }
  if (move) {
    const drafts: GameMove[] = [];
    drafts[seat] = move;
    game.close(state, drafts, seeded('rehearsal')).reduce((before, event) => game.apply(before, event), state);
  }
  play.add({ type: 'draft', seat, move });
}

/** Lends a seat's controls to a helper or, with `null`, takes them back. */
export function lend(step: Step, key: Key, to: Seat | null): void {
  const { play, seat: from } = ownPlay(step, key);
  if (to !== null && !play.game.mayLend?.(play.state, from, to)) {
    throw new Refusal('cannot-lend', "You can't lend your controls to that player now.");
  }
  if (play.match.outcome) return;
  const others = play.match.loans.filter((loan) => loan.from !== from);
  play.add({ type: 'loans', loans: to === null ? others : [...others, { from, to }] });
}
