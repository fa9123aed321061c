import { Refusal } from '#base';
import type { Phase, Seat } from '#engine';
import { message } from '../messages/index.ts';
import { type Clock, isSlow, type Progress, type Settings } from '../state/index.ts';
import type { Play } from './play.ts';

export const HOUR_MILLISECONDS = 3_600_000;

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

/** For a phase whose time runs `from` then. */
export function deadlineFor({ clocks, slowHours }: Settings, { seconds }: Phase, from: number): number | null {
  if (slowHours !== null) return from + slowHours * HOUR_MILLISECONDS;
  return seconds === null || !clocks ? null : from + Math.round(seconds * 1000);
}

/** After the table's pace has changed, the phase gets all of its new time. */
export function restartClock(play: Play): void {
  const { phase, opensAt, pausedAt } = play.progress;
  setClock(play, { deadline: deadlineFor(play.step.table.settings, phase, Math.max(opensAt, pausedAt ?? play.now)) });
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

/**
 * Once every person has finished with a reveal, the clock and the bots need not wait out the rest of it. A slow table notes
 * every phase that a seat has seen, so that it can tell them what they have missed.
 */
export function markSeen(play: Play, seat: Seat): void {
  const { now } = play.step;
  const { opensAt, pausedAt, seen } = play.progress;
  const isBrisk = !isSlow(play.step.table);
  if (seen.includes(seat) || (isBrisk && (now >= opensAt || pausedAt !== null))) return;
  play.add({ type: 'seen', seat });
  if (isBrisk && play.match.seats.every(({ bot }, other) => bot !== null || play.progress.seen.includes(other))) {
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

export function setClock(play: Play, change: Partial<Clock>): void {
  const { opensAt, deadline, pausedAt } = play.progress;
  play.add({ type: 'clock', opensAt, deadline, pausedAt, setAt: play.step.now, ...change });
}
