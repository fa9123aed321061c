import { useEffect, useEffectEvent, useState } from 'react';
import { hasManyMatches, stillPlaying, type TableContext, useTable } from '../parts/index.ts';

/** A match's winner is on show for this long. */
const APPLAUSE_MILLISECONDS = 6000;

/** A few friends who play one game after another stay with its ending. */
export function leadsToStandings({ table, local }: TableContext): boolean {
  return !local && (table.evening.playlist !== null || hasManyMatches(table));
}

export function offersStandings(context: TableContext): boolean {
  return leadsToStandings(context) || (!context.local && context.table.evening.heats.length > 1);
}

interface Finales {
  /** The match on show. */
  readonly shown: number;
  /** The matches whose winners this device has named. */
  readonly counted: readonly number[];
  onWatch?(match: number): void;
}

/**
 * Takes a device from a heat's ending to the evening's screen. An idle one goes by way of the last match's finale, so as
 * not to give away what the TV is still counting. One that opens the table after the heat starts at the evening's screen.
 */
export function useAfterHeat({ shown, counted, onWatch }: Finales) {
  const context = useTable();
  const { table, isTv } = context;
  const isLed = table.status === 'over' && leadsToStandings(context);
  const [place, setPlace] = useState<'ending' | 'evening' | 'back'>(isLed ? 'evening' : 'ending');
  const [isNews, setNews] = useState(!isLed);
  const [last, setLast] = useState<number>();
  const live = stillPlaying(table).at(-1)?.number;
  if (live !== undefined && live !== last) setLast(live);

  const moveOn = useEffectEvent(() => {
    const finale = table.matches.find(({ number, result }) => number === last && result?.over);
    if (onWatch && finale && !counted.includes(finale.number)) onWatch(finale.number);
    else setPlace('evening');
  });
  const isDue = place === 'ending' && counted.includes(shown) && isLed;
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(moveOn, APPLAUSE_MILLISECONDS);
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

  function goBack(): void {
    setPlace('back');
    setNews(false);
  }
  return {
    isShown: place === 'evening' && table.status === 'over',
    isNews,
    hasReturned: place === 'back',
    show: () => setPlace('evening'),
    goBack,
  };
}
