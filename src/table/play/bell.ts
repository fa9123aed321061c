/** The end of a phase's time. */
import { closePhase, waitingFor } from '#engine';
import { isSlow, lapseOf } from '../state/index.ts';
import { type Outage, setClock, timeLost } from './clock.ts';
import type { Play } from './play.ts';
import { wakeBot } from './seats.ts';

/** A deadline missed by more than this means that we were down, and so the players could not move either. */
export const OVERDUE_MILLISECONDS = 3000;
const COMEBACK_MILLISECONDS = 20_000;
/** A bot that moves for somebody gets this long, and then the phase closes as any other does. */
const BOTS_MILLISECONDS = 60_000;

/** Rings the bell if it is due. Nobody loses time that they could not use, and after an outage all get time to come back. */
export function keepTime(play: Play, outage: Outage | null): void {
  const { now } = play.step;
  const { deadline, pausedAt } = play.progress;
  if (pausedAt !== null || deadline === null) return;
  const lost = timeLost(play.progress, outage);
  if (lost > 0 || now - deadline > OVERDUE_MILLISECONDS) {
    setClock(play, { deadline: Math.max(deadline + lost, now + COMEBACK_MILLISECONDS) });
  } else if (now >= deadline) ringBell(play);
}

/**
 * Drafts stand. At a slow table, a whole day's wait must not end in a wasted turn, so a bot moves for whoever has no draft, and
 * the table is told. The seat stays theirs.
 */
export function ringBell(play: Play): void {
  const { step, match, progress } = play;
  const isLate = (seat: number) => match.seats[seat]?.bot === null && !lapseOf(match, seat);
  const late = isSlow(step.table) ? waitingFor(progress).filter(isLate) : [];
  const drafted = late.filter((seat) => progress.drafts[seat]);
  for (const seat of late) {
    const played = drafted.includes(seat) ? 'draft' : 'bot';
    play.add({ type: 'lapse', phase: progress.phase.key, seat, played });
    step.tell({ kind: `lapsed-${played}`, name: play.nameOf(seat) });
  }
  if (drafted.length === late.length) {
    closePhase(play);
    return;
  }
  setClock(play, { deadline: step.now + BOTS_MILLISECONDS });
  for (const seat of drafted) play.add({ type: 'ready', seat, ready: true });
  for (const seat of late) wakeBot(play, seat);
}
