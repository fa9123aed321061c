import { useEffect } from 'react';

/** Browsers withhold wake locks on plain HTTP. */
export const canStayAwake = () => 'wakeLock' in navigator;

/**
 * Keeps the screen on while `isWanted`. The browser lets go whenever the tab is hidden, so it is asked again. An iPhone
 * grants a lock only at a tap, so a refusal counts only once it has been asked at one.
 */
export function useWakeLock(isWanted: boolean, onRefused: () => void): void {
  useEffect(() => {
    if (!isWanted) return;
    if (!canStayAwake()) return onRefused();
    const ended = new AbortController();
    const { signal } = ended;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const ask = (otherwise: () => void) => {
      lock?.then((held) => held?.release());
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => void otherwise());
    };
    const askAtTap = () => ask(onRefused);
    const askNow = () => ask(() => addEventListener('click', askAtTap, { capture: true, once: true, signal }));
    askNow();
    document.addEventListener('visibilitychange', askNow, { signal });
    return () => {
      ended.abort();
      lock?.then((held) => held?.release());
    };
  }, [isWanted, onRefused]);
}
