import { useEffect, useEffectEvent, useState } from 'react';

/** For each of some things, how many seconds this device has watched it stay the same. They count only while `isRunning`. */
export function useIdleSeconds(states: readonly string[], isRunning: boolean): number[] {
  const [seen, setSeen] = useState<readonly { state: string; seconds: number }[]>([]);
  const secondsOf = (state: string, index: number) => (seen[index]?.state === state ? seen[index].seconds : 0);
  const tick = useEffectEvent(() =>
    setSeen(states.map((state, index) => ({ state, seconds: secondsOf(state, index) + 1 }))),
  );
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [isRunning]);
  return states.map(secondsOf);
}
