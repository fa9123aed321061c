import { useEffect, useState } from 'react';
import { recall, remember } from '#ui';
import { hasManyMatches, type TableContext, useTable } from '../parts/index.ts';

/** A match's winner is on show for this long. */
const APPLAUSE_MILLISECONDS = 6000;

/** A few friends who play one game after another stay with its ending. */
export function leadsToStandings({ table, local }: TableContext): boolean {
  return !local && (table.evening.playlist !== null || hasManyMatches(table));
}

export function offersStandings(context: TableContext): boolean {
  return leadsToStandings(context) || (!context.local && context.table.evening.heats.length > 1);
}

/**
 * Takes a device from a heat's ending to the evening's screen, once the finale on show `isCounted`. One that has been there
 * goes straight back after a reload or a replay.
 */
export function useAfterHeat(isCounted: boolean) {
  const context = useTable();
  const { table, isTv } = context;
  const heat = `${table.id} ${table.matches[0]?.number}`;
  const [place, setPlace] = useState<'ending' | 'evening' | 'back'>(() =>
    recall('standings-seen', '') === heat ? 'evening' : 'ending',
  );
  const isShown = place === 'evening' && table.status === 'over';
  useEffect(() => {
    if (isShown) remember('standings-seen', heat);
  }, [isShown, heat]);

  const isDue = place === 'ending' && isCounted && table.status === 'over' && leadsToStandings(context);
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => setPlace('evening'), APPLAUSE_MILLISECONDS);
    const stopped = new AbortController();
    // Somebody who is going through their scores moves on when they choose.
    for (const touch of isTv ? [] : ['pointerdown', 'keydown', 'wheel']) {
      addEventListener(touch, () => clearTimeout(timer), { signal: stopped.signal });
    }
    return () => {
      clearTimeout(timer);
      stopped.abort();
    };
  }, [isDue, isTv]);

  return { isShown, hasReturned: place === 'back', show: () => setPlace('evening'), goBack: () => setPlace('back') };
}
