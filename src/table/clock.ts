import type { Seat } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { closePhase } from './flow.ts';
import type { Clock } from './state.ts';
import type { Step } from './step.ts';

/** A deadline missed by more than this means that we were down, and so the players could not move either. */
const OVERDUE_MILLISECONDS = 3000;
const COMEBACK_MILLISECONDS = 20_000;

/** Rings the bell if it is due. If it fell due while we were down, gives the players time to come back instead. */
export function ringIfDue(step: Step, upSince: number): void {
  const progress = step.table.play?.progress;
  if (!progress || progress.pausedAt !== null || progress.deadline === null || step.now < progress.deadline) return;
  const wereDown = progress.deadline < upSince || step.now - progress.deadline > OVERDUE_MILLISECONDS;
  if (wereDown) setClock(step, { deadline: step.now + COMEBACK_MILLISECONDS });
  else closePhase(step);
}

export function pause(step: Step): void {
  if (step.progress.pausedAt === null) setClock(step, { pausedAt: step.now });
}

export function resume(step: Step): void {
  const { pausedAt } = step.progress;
  if (pausedAt === null) return;
  shiftTimes(step, step.now - pausedAt);
  setClock(step, { pausedAt: null });
}

export function addTime(step: Step, seconds: number): void {
  const { deadline } = step.progress;
  if (deadline === null) throw new Refusal('no-clock', 'No clock is running.');
  setClock(step, { deadline: deadline + seconds * 1000 });
}

/** Once every person has finished with a reveal, the clock and the bots need not wait out the rest of it. */
export function markSeen(step: Step, seat: Seat): void {
  const { opensAt, pausedAt, seen } = step.progress;
  if (step.now >= opensAt || pausedAt !== null || seen.includes(seat)) return;
  step.add({ type: 'seen', seat });
  if (step.table.seats.every(({ bot }, other) => bot !== null || step.progress.seen.includes(other))) {
    shiftTimes(step, step.now - opensAt);
  }
}

function shiftTimes(step: Step, milliseconds: number): void {
  const { opensAt, deadline, botsDue } = step.progress;
  setClock(step, { opensAt: opensAt + milliseconds, deadline: deadline === null ? null : deadline + milliseconds });
  for (const [seat, due] of botsDue.entries()) {
    if (typeof due === 'number') step.add({ type: 'bot-due', seat, at: due + milliseconds });
  }
}

function setClock(step: Step, change: Partial<Clock>): void {
  const { opensAt, deadline, pausedAt } = step.progress;
  step.add({ type: 'clock', opensAt, deadline, pausedAt, ...change });
}
