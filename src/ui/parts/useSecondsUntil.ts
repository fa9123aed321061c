import { useEffect, useState } from 'react';

const TICK_MILLISECONDS = 200;

/** Whole seconds until a time, rounded up and never below 0. It renders again only when that number changes. */
export function useSecondsUntil(time: number | null, now: () => number = Date.now): number | null {
  const secondsLeft = time === null ? null : secondsUntil(time, now());
  const [, setShown] = useState(secondsLeft);
  useEffect(() => {
    if (time === null) return;
    const timer = setInterval(() => setShown(secondsUntil(time, now())), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [time, now]);
  return secondsLeft;
}

function secondsUntil(time: number, now: number): number {
  return Math.max(0, Math.ceil((time - now) / 1000));
}
