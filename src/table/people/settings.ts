import type { Step } from '../log/index.ts';
import { isMember, type Settings } from '../state/index.ts';
import { fillSeats } from './lobby.ts';

/** Changes the settings that are given. Between heats, a split seats those who wait, and its end unseats the last. */
export function configure(step: Step, change: Partial<Settings>): void {
  const { table, connected } = step;
  if (change.locked && !table.settings.locked) {
    step.add({ type: 'onlookers', keys: [...connected].filter((key) => !isMember(table, key)) });
  }
  step.add({ type: 'settings', change });
  const { split, leadersMeet } = step.table.settings;
  const isResplit = split !== table.settings.split;
  if (isResplit && table.heat.length === 0) fillSeats(step);
  if (table.grouping && (isResplit || leadersMeet !== table.settings.leadersMeet)) {
    step.add({ type: 'grouping', matches: null });
  }
}
