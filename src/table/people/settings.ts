import type { Step } from '../log/index.ts';
import { markSeen, playsOf, restartClock } from '../play/index.ts';
import { isMember, isPlaying, isSlow, type Settings } from '../state/index.ts';
import { fillSeats } from './lobby.ts';
import { checkPace } from './pace.ts';

/** Changes the settings that are given. Between heats, a split seats those who wait, and its end unseats the last. */
export function configure(step: Step, change: Partial<Settings>): void {
  const { table, connected } = step;
  if (change.locked && !table.settings.locked) {
    step.add({ type: 'onlookers', keys: [...connected].filter((key) => !isMember(table, key)) });
  }
  step.add({ type: 'settings', change });
  if (step.table.settings.slowHours !== table.settings.slowHours) changePace(step, isSlow(table));
  const { split, leadersMeet } = step.table.settings;
  const isResplit = split !== table.settings.split;
  if (isResplit && table.heat.length === 0) fillSeats(step);
  if (table.grouping && (isResplit || leadersMeet !== table.settings.leadersMeet)) {
    step.add({ type: 'grouping', matches: null });
  }
}

/** Friends who have run out of evening may finish slowly, and the other way round. Those who do have missed nothing so far. */
function changePace(step: Step, wasSlow: boolean): void {
  const { table } = step;
  // A heat that is under way can be finished slowly whatever follows it, which is checked as its turn comes.
  const planned = isPlaying(table) ? [] : (table.evening.playlist ?? []);
  for (const { game } of [table, ...planned]) checkPace(table, game);
  for (const play of playsOf(step)) {
    restartClock(play);
    if (!wasSlow) for (const seat of play.match.seats.keys()) markSeen(play, seat);
  }
}
