/** The one way to run a phase: who may move, what a move does in each mode, and what takes "ready" back. */
import * as z from 'zod';
import { allOf, parse, type Random, Refusal, replaced, seeded, type Text } from '#base';
import type { Drafts, Game, GameEvent, GameMove, Phase, Seat } from './game.ts';
import { message } from './messages/index.ts';

/** People who hear one thing all report it within this time. */
export const ECHO_MILLISECONDS = 5000;

/** What has been done in a phase that no record holds. */
export interface PhaseState {
  readonly phase: Phase;
  readonly drafts: Drafts<GameMove>;
  /** Locked in, or ready. */
  readonly ready: readonly Seat[];
  /** When each subject of a move was last reported. */
  readonly reported: ReadonlyMap<string, number>;
}

/** A table's log stores these, so they may be added to and never changed. */
export type PhaseChange =
  | { readonly type: 'draft'; readonly seat: Seat; readonly move: GameMove | null }
  | { readonly type: 'ready'; readonly seat: Seat; readonly ready: boolean }
  | { readonly type: 'reported'; readonly subject: string; readonly at: number };

/** A game in a phase: a match at a table, or a game between bots. */
export interface RunningGame {
  readonly game: Game;
  readonly state: unknown;
  readonly progress: PhaseState;
  /** In milliseconds. */
  readonly now: number;
  /** By seat: whether to lock its moves in untried. The rules still check what the phase closes with. */
  readonly trusted?: readonly boolean[];
  nameOf(seat: Seat): Text;
  random(purpose: 'close'): Random;
  add(change: PhaseChange): void;
  /** Applies events, rolls whatever chance is then due, and begins the next phase if they ended this one. */
  record(events: readonly GameEvent[]): void;
}

const NO_REPORTS = new Map<string, number>();

export function begun(phase: Phase): PhaseState {
  return { phase, drafts: [], ready: [], reported: NO_REPORTS };
}

/** Each field is named, because spreading the state took a tenth of a simulated game's time. */
export function changed({ phase, drafts, ready, reported }: PhaseState, change: PhaseChange): PhaseState {
  switch (change.type) {
    case 'draft':
      return { phase, drafts: replaced(drafts, change.seat, change.move ?? undefined), ready, reported };
    case 'ready': {
      const isReady = (seat: Seat) => (seat === change.seat ? change.ready : ready.includes(seat));
      return { phase, drafts, ready: phase.awaits.filter(isReady), reported };
    }
    case 'reported':
      return { phase, drafts, ready, reported: new Map(reported).set(change.subject, change.at) };
  }
}

export function mayMove({ mode, awaits }: Phase, seat: Seat): boolean {
  return mode === 'open' || awaits.includes(seat);
}

export function waitingFor({ phase, ready }: PhaseState): Seat[] {
  return phase.awaits.filter((seat) => !ready.includes(seat));
}

/** Whether a seat's bot is worth asking. In an open phase, one that is ready may still answer the others. */
export function hasSomethingToDo({ phase, ready }: PhaseState, seat: Seat): boolean {
  return phase.mode === 'open' || (phase.awaits.includes(seat) && !ready.includes(seat));
}

const phaseMoveSchema = z.strictObject({ type: z.enum(['ready', 'unlock']) });

/** "Ready" and "unlock" belong to the phase, and are never recorded. */
export function isPhaseMove(move: unknown): boolean {
  const type = (move as Partial<GameMove> | null)?.type;
  return type === 'ready' || type === 'unlock';
}

export function readMove(game: Game, input: unknown): GameMove {
  return parse<GameMove>(isPhaseMove(input) ? phaseMoveSchema : game.schemas.move, input);
}

/** The one way in for a person's move and a bot's. */
export function playMove(running: RunningGame, seat: Seat, move: GameMove): void {
  const { mode } = running.progress.phase;
  checkMayMove(running, seat);
  if (move.type === 'unlock') unlock(running, seat);
  else if (mode === 'open') playOpen(running, seat, move);
  else if (move.type === 'ready') throw new Refusal('not-now', message('phase.notReady'));
  else if (mode === 'sealed') lockIn(running, seat, move);
  else playAtOnce(running, seat, move);
}

/** Keeps what a seat has so far. A draft that the rules would refuse at the bell is refused now. */
export function keepDraft(running: RunningGame, seat: Seat, move: GameMove | null): void {
  const { game, state, progress } = running;
  checkMayMove(running, seat);
  if (progress.phase.mode !== 'open') checkUnlocked(running, seat);
  if (move) {
    const atTheBell = game.close(state, replaced([], seat, move), seeded('rehearsal'));
    atTheBell.reduce((before, event) => game.apply(before, event), state);
  }
  running.add({ type: 'draft', seat, move });
}

/** The bell, or everyone is ready. Drafts stand. */
export function closePhase(running: RunningGame): void {
  running.record(running.game.close(running.state, running.progress.drafts, running.random('close')));
}

export function checkMayMove(running: RunningGame, seat: Seat): void {
  const { phase } = running.progress;
  if (mayMove(phase, seat)) return;
  const names = allOf(phase.awaits.map((awaited) => running.nameOf(awaited)));
  throw new Refusal('out-of-turn', message('phase.outOfTurn', { names }));
}

function playAtOnce(running: RunningGame, seat: Seat, move: GameMove): void {
  const { game, state } = running;
  running.record(game.judge ? game.judge(state, seat, move) : [{ by: seat, ...move }]);
}

function playOpen(running: RunningGame, seat: Seat, move: GameMove): void {
  const { game, progress } = running;
  if (move.type === 'ready') {
    if (waitingFor(progress).includes(seat)) becomeReady(running, seat);
    return;
  }
  if (isEcho(running, move)) return;
  if (game.handMoves?.includes(move.type) && progress.ready.includes(seat)) unlock(running, seat);
  if (progress.drafts[seat]?.type === move.type) running.add({ type: 'draft', seat, move: null });
  playAtOnce(running, seat, move);
}

/** Whether somebody has just reported the same thing. If not, this report is noted. */
function isEcho(running: RunningGame, move: GameMove): boolean {
  const { game, progress, now } = running;
  const subject = game.subjectOf?.(move) ?? null;
  if (subject === null) return false;
  const last = progress.reported.get(subject);
  if (last !== undefined && Math.abs(now - last) < ECHO_MILLISECONDS) return true;
  running.add({ type: 'reported', subject, at: now });
  return false;
}

function lockIn(running: RunningGame, seat: Seat, move: GameMove): void {
  checkUnlocked(running, seat);
  if (!running.trusted?.[seat]) running.game.apply(running.state, { by: seat, ...move });
  running.add({ type: 'draft', seat, move });
  becomeReady(running, seat);
}

function becomeReady(running: RunningGame, seat: Seat): void {
  running.add({ type: 'ready', seat, ready: true });
  if (waitingFor(running.progress).length === 0) closePhase(running);
}

function unlock(running: RunningGame, seat: Seat): void {
  if (!running.progress.ready.includes(seat)) throw new Refusal('not-locked', message('phase.notLocked'));
  running.add({ type: 'ready', seat, ready: false });
}

function checkUnlocked({ progress }: RunningGame, seat: Seat): void {
  if (progress.ready.includes(seat)) throw new Refusal('locked-in', message('phase.lockedIn'));
}
