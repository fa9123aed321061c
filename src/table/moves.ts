/** What seats ask for during a game: moves, drafts, "ready" and "unlock". */
import * as z from 'zod';
import { eventsOf, type Game, type GameMove, type Seat } from '../engine/game.ts';
import { parse } from '../engine/parse.ts';
import { seeded } from '../engine/random.ts';
import { Refusal, within } from '../engine/refusal.ts';
import { checkHost, ownSeat } from './access.ts';
import { markSeen } from './clock.ts';
import { closePhase, record } from './flow.ts';
import { once, type RequestId } from './receipts.ts';
import { type Key, waitingFor } from './state.ts';
import type { Step } from './step.ts';

const tableMoveSchema = z.strictObject({ type: z.enum(['ready', 'unlock']) });

export interface MoveRequest {
  readonly id: RequestId;
  readonly phase: string;
  readonly move: unknown;
}

export interface DraftRequest {
  readonly phase: string;
  /** `null` clears the draft. */
  readonly move: unknown;
}

export function readMove(game: Game, input: unknown): GameMove {
  const type = (input as Partial<GameMove> | null)?.type;
  const schema = type === 'ready' || type === 'unlock' ? tableMoveSchema : game.schemas.move;
  return within('move', () => parse<GameMove>(schema, input));
}

export function makeMove(step: Step, key: Key, request: MoveRequest): void {
  if (key !== step.table.host) ownSeat(step.table, key);
  once(step, key, request.id, request.move, () => {
    const { game } = step.table;
    const move = readMove(game, request.move);
    if (step.during(request.phase).pausedAt !== null) throw new Refusal('paused', 'The game is paused.');
    if (game.hostMoves?.includes(move.type)) {
      checkHost(step.table, key);
      record(step, [{ by: 'host', ...move }]);
      return;
    }
    const seat = playedBy(step, key);
    const loan = game.handMoves?.includes(move.type) ? step.play.loans.find(({ to }) => to === seat) : undefined;
    if (step.progress.phase.mode !== 'turn') markSeen(step, seat);
    playMove(step, loan?.from ?? seat, move);
  });
}

function playedBy({ table }: Step, key: Key): Seat {
  const seat = ownSeat(table, key);
  if (table.seats[seat]?.bot) throw new Refusal('bot-playing', 'A bot is playing your seat. Take it back first.');
  return seat;
}

/** The one way in for a person's move and a bot's. */
export function playMove(step: Step, seat: Seat, move: GameMove): void {
  const { mode } = step.progress.phase;
  if (mode !== 'open') checkAwaited(step, seat);
  if (move.type === 'unlock') unlock(step, seat);
  else if (mode === 'open') playOpen(step, seat, move);
  else if (move.type === 'ready') throw new Refusal('not-now', 'The table is waiting for your move, not for "ready".');
  else if (mode === 'sealed') lockIn(step, seat, move);
  else record(step, eventsOf(step.table.game, step.play.state, seat, move));
}

export function checkAwaited({ progress, table }: Step, seat: Seat): void {
  if (progress.phase.awaits.includes(seat)) return;
  const names = progress.phase.awaits.map((awaited) => table.seats[awaited]?.name).join(' and ');
  throw new Refusal('out-of-turn', `It is not your turn: the table is waiting for ${names}.`);
}

function playOpen(step: Step, seat: Seat, move: GameMove): void {
  const { game } = step.table;
  if (move.type === 'ready') {
    if (waitingFor(step.progress).includes(seat)) becomeReady(step, seat);
    return;
  }
  const { eventsPerGame } = step.house.limits;
  if (step.play.events.length >= eventsPerGame) {
    throw new Refusal('too-many-events', `This game has reached its limit of ${eventsPerGame} events.`);
  }
  if (game.handMoves?.includes(move.type) && step.progress.ready.includes(seat)) unlock(step, seat);
  if (step.progress.drafts[seat]?.type === move.type) step.add({ type: 'draft', seat, move: null });
  record(step, eventsOf(game, step.play.state, seat, move));
}

function lockIn(step: Step, seat: Seat, move: GameMove): void {
  checkUnlocked(step, seat);
  step.table.game.apply(step.play.state, { by: seat, ...move });
  step.add({ type: 'draft', seat, move });
  becomeReady(step, seat);
}

function becomeReady(step: Step, seat: Seat): void {
  step.add({ type: 'ready', seat, ready: true });
  if (waitingFor(step.progress).length === 0) closePhase(step);
}

function unlock(step: Step, seat: Seat): void {
  if (!step.progress.ready.includes(seat)) throw new Refusal('not-locked', 'You have nothing to take back.');
  step.add({ type: 'ready', seat, ready: false });
}

function checkUnlocked({ progress }: Step, seat: Seat): void {
  if (progress.ready.includes(seat)) throw new Refusal('locked-in', 'You have locked in. Unlock to change your move.');
}

/** Keeps what a seat has so far. A draft that the rules would refuse at the bell is refused now. */
export function saveDraft(step: Step, key: Key, request: DraftRequest): void {
  const { game } = step.table;
  const seat = playedBy(step, key);
  const move = request.move === null ? null : within('move', () => parse(game.schemas.move, request.move));
  if (step.during(request.phase).phase.mode !== 'open') {
    checkAwaited(step, seat);
    checkUnlocked(step, seat);
  }
  if (move) {
    const drafts: GameMove[] = [];
    drafts[seat] = move;
    const { state } = step.play;
    game.close(state, drafts, seeded('rehearsal')).reduce((before, event) => game.apply(before, event), state);
  }
  step.add({ type: 'draft', seat, move });
}

/** Lends a seat's controls to a helper or, with `null`, takes them back. */
export function lend(step: Step, from: Seat, to: Seat | null): void {
  if (to !== null && !step.table.game.mayLend?.(step.play.state, from, to)) {
    throw new Refusal('cannot-lend', "You can't lend your controls to that player now.");
  }
  const others = step.play.loans.filter((loan) => loan.from !== from);
  step.add({ type: 'loans', loans: to === null ? others : [...others, { from, to }] });
}
