import { useCallback, useEffect, useRef, useState } from 'react';
import type { Run } from '#lab';
import { openWorkers, useShell } from '../shell/index.ts';

/** Runs one long job at a time in workers of its own, which end when it does, is cancelled, or loses its page. */
export function useRun() {
  const shell = useShell();
  const [progress, setProgress] = useState<number | null>(null);
  const current = useRef<AbortController>(null);
  const cancel = useCallback(() => current.current?.abort(), []);
  useEffect(() => cancel, [cancel]);

  /** Resolves to `undefined` if it was cancelled. */
  const start = useCallback(
    async <Value>(work: (run: Run) => Promise<Value>): Promise<Value | undefined> => {
      cancel();
      const [controller, pool] = [new AbortController(), openWorkers(shell)];
      current.current = controller;
      controller.signal.addEventListener('abort', () => pool.close());
      setProgress(0);
      try {
        return await work({ pool, signal: controller.signal, onProgress: setProgress });
      } catch (error) {
        if (controller.signal.aborted) return undefined;
        throw error;
      } finally {
        controller.abort();
        if (current.current === controller) setProgress(null);
      }
    },
    [shell, cancel],
  );
  return { progress, start, cancel };
}
