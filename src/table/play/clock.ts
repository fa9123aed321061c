import { Refusal } from '#base';
import { closePhase, type Seat } from '#engine';
import { message } from '../messages/index.ts';
import type { Clock, Progress } from '../state/index.ts';
import type { Play } from './play.ts';

/** A deadline missed by more than this means that we were down, and so the players could not move either. */
export const OVERDUE_MILLISECONDS = 3000;
const COMEBACK_MILLISECONDS = 20_000;

/** A stretch of time in which nobody could be heard. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** How much of an outage a running clock has yet to give back. */
export function timeLost(progress: Progress | null, outage: Outage | null): number {
  if (!outage || progress?.pausedAt !== null || progress.deadline === null) return 0;
  return Math.max(0, outage.to - Math.max(outage.from, progress.setAt));
}

/** Rings the bell if it is due. Nobody loses time that they could not use, and after an outage all get time to come back. */
export function keepTime(play: Play, outage: Outage | null): void {
  const { now } = play.step;
  const { deadline, pausedAt } = play.progress;
  if (pausedAt !== null || deadline === null) return;
  const lost = timeLost(play.progress, outage);
  if (lost > 0 || now - deadline > OVERDUE_MILLISECONDS) {
    setClock(play, { deadline: Math.max(deadline + lost, now + COMEBACK_MILLISECONDS) });
  } else if (now >= deadline) closePhase(play);
}

export function checkUnpaused({ progress }: Play): void {
  if (progress.pausedAt !== null) throw new Refusal('paused', message('play.paused'));
}

export function pause(play: Play): void {
  if (play.progress.pausedAt === null) setClock(play, { pausedAt: play.step.now });
}

export function resume(play: Play): void {
  const { pausedAt } = play.progress;
  if (pausedAt === null) return;
  shiftTimes(play, play.step.now - pausedAt);
  setClock(play, { pausedAt: null });
}

/** To each of these matches that has a clock. */
export function addTime(plays: readonly Play[], seconds: number): void {
  if (plays.every(({ progress }) => progress.deadline === null)) throw new Refusal('no-clock', message('play.noClock'));
  for (const play of plays) {
    const { deadline } = play.progress;
    if (deadline !== null) setClock(play, { deadline: deadline + seconds * 1000 });
  }
}

/** Once every person has finished with a reveal, the clock and the bots need not wait out the rest of it. */
export function markSeen(play: Play, seat: Seat): void {
  const { now } = play.step;
  const { opensAt, pausedAt, seen } = play.progress;
  if (now >= opensAt || pausedAt !== null || seen.includes(seat)) return;
  play.add({ type: 'seen', seat });
  if (play.match.seats.every(({ bot }, other) => bot !== null || play.progress.seen.includes(other))) {
    shiftTimes(play, now - opensAt);
  }
}

function shiftTimes(play: Play, milliseconds: number): void {
  const { opensAt, deadline, botsDue } = play.progress;
  setClock(play, { opensAt: opensAt + milliseconds, deadline: deadline === null ? null : deadline + milliseconds });
  for (const [seat, due] of botsDue.entries()) {
    if (typeof due === 'number') play.add({ type: 'bot-due', seat, at: due + milliseconds });
  }
}

function setClock(play: Play, change: Partial<Clock>): void {
  const { opensAt, deadline, pausedAt } = play.progress;
  play.add({ type: 'clock', opensAt, deadline, pausedAt, setAt: play.step.now, ...change });
}
