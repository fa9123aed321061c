import { useState } from 'react';
import { mayWatch, stillPlaying, useTable, useWall } from '../parts/index.ts';

/** Which of many matches a phone or a laptop is turned to. A player starts with their own, and anybody else with a live one. */
export function useWatching() {
  const { table } = useTable();
  const [chosen, choose] = useState<number | null>(null);
  const isSeated = table.seat !== null;
  const own = isSeated ? table.match : null;
  const live = table.result ? stillPlaying(table)[0]?.number : table.gameNumber;

  if (chosen !== null && isSeated && (!table.result || chosen === own)) choose(null);
  if (chosen === null && !isSeated && live !== undefined) choose(live);
  const wall = useWall(chosen !== null || mayWatch(table));

  return {
    match: wall?.find(({ gameNumber }) => gameNumber === chosen),
    /** There is nothing to show yet but the end of a match that the viewer never saw. */
    isLoading: wall === null && !isSeated && chosen !== null && chosen !== table.match,
    watch: choose,
  };
}
