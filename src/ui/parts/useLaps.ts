import { use, useEffect, useState } from 'react';
import { IsStaged } from './useBeats.ts';

/** How many times this many seconds have passed, for a screen that shows things in turn. It stays 0 where nothing is staged. */
export function useLaps(seconds: number): number {
  const isStaged = use(IsStaged);
  const [laps, setLaps] = useState(0);
  useEffect(() => {
    if (!isStaged) return;
    const timer = setInterval(() => setLaps((passed) => passed + 1), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds, isStaged]);
  return laps;
}
