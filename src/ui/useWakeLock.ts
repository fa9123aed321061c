import { useEffect } from 'react';

/** Browsers withhold wake locks on plain HTTP. */
export const canStayAwake = 'wakeLock' in navigator;

/** Keeps the screen on while `isWanted`. The browser lets go whenever the tab is hidden, so it is asked again. */
export function useWakeLock(isWanted: boolean, onRefused: () => void): void {
  useEffect(() => {
    if (!isWanted) return;
    if (!canStayAwake) return onRefused();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const ask = () => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => void onRefused());
    };
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      lock?.then((held) => held?.release());
    };
  }, [isWanted, onRefused]);
}
