/** How a game moves on at a table: events are recorded, chance is rolled, and phases begin and end. */
import { findBot } from '../engine/bot.ts';
import type { GameEvent, Phase, Seat } from '../engine/game.ts';
import type { Step } from './step.ts';

const USUAL_PACE_SECONDS = 1.2;

/** Records events, rolls whatever chance is then due, and begins the next phase if they ended this one. */
export function record(step: Step, events: readonly GameEvent[]): void {
  const { game } = step.table;
  const before = step.play;
  for (const event of events) step.add({ type: 'event', event });
  let next = game.next(step.play.state);
  while (next.kind === 'chance') {
    step.add({ type: 'event', event: game.roll(step.play.state, step.house.random) });
    next = game.next(step.play.state);
  }
  if (next.kind === 'over') step.add({ type: 'finished' });
  else if (next.key !== before.progress?.phase.key) beginPhase(step, next);
  else wakeBotsThatSawAChange(step, before.state);
}

/** The bell, or everyone is ready. Drafts stand. */
export function closePhase(step: Step): void {
  record(step, step.table.game.close(step.play.state, step.progress.drafts, step.house.random));
}

function beginPhase(step: Step, { seconds, revealSeconds = 0 }: Phase): void {
  const { game, seats, settings } = step.table;
  const opensAt = step.now + revealSeconds * 1000;
  const deadline = seconds === null || !settings.clocks ? null : opensAt + Math.round(seconds * 1000);
  step.add({ type: 'phase', opensAt, deadline });

  const { loans, state } = step.play;
  const lasting = loans.filter(({ from, to }) => game.mayLend?.(state, from, to));
  if (lasting.length < loans.length) step.add({ type: 'loans', loans: lasting });
  for (const seat of seats.keys()) wakeBot(step, seat);
}

function wakeBotsThatSawAChange(step: Step, stateBefore: unknown): void {
  const { game, seats } = step.table;
  for (const [seat, { bot }] of seats.entries()) {
    if (bot !== null && !isSameView(game.view(stateBefore, seat), game.view(step.play.state, seat)))
      wakeBot(step, seat);
  }
}

export function isSameView(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Sets a time to ask this seat's bot, if it has one that may have something to do and no time is set. */
export function wakeBot(step: Step, seat: Seat): void {
  const { game, seats } = step.table;
  const level = seats[seat]?.bot ?? null;
  const progress = step.table.play?.progress;
  if (level === null || !progress || typeof progress.botsDue[seat] === 'number') return;
  const { phase, ready, opensAt, deadline, pausedAt } = progress;
  if (phase.mode !== 'open' && (!phase.awaits.includes(seat) || ready.includes(seat))) return;

  const seconds = findBot(game, level).pace?.(game.view(step.play.state, seat)) ?? USUAL_PACE_SECONDS;
  const from = Math.max(pausedAt ?? step.now, opensAt);
  // A short clock must not ring before a bot has had its one move.
  const latest = deadline === null || phase.mode === 'open' ? Number.POSITIVE_INFINITY : (from + deadline) / 2;
  step.add({ type: 'bot-due', seat, at: Math.round(Math.min(from + seconds * 1000 * step.house.botPace, latest)) });
}
