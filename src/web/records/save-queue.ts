/** Online matches that have ended, and may not have reached "My games". Each waits here until it has, over reloads too. */
import { useEffect } from 'react';
import { recall, remember, watch } from '#ui';
import type { Shell } from '../shell/index.ts';

const RETRY_MILLISECONDS = 20_000;
const STORED_AS = 'unkept';

export interface OnlineMatch {
  readonly table: string;
  readonly number: number;
}

const queued = () => recall<OnlineMatch[]>(STORED_AS, []);

export function queueFinished(table: string, numbers: readonly number[]): void {
  if (numbers.length === 0) return;
  const others = queued().filter((match) => match.table !== table || !numbers.includes(match.number));
  remember(STORED_AS, [...others, ...numbers.map((number) => ({ table, number }))]);
}

function dequeue({ table, number }: OnlineMatch): void {
  remember(
    STORED_AS,
    queued().filter((match) => match.table !== table || match.number !== number),
  );
}

/** Fetches them one at a time, on whatever page is open. */
export function useSaveQueue(shell: Shell): void {
  useEffect(() => {
    let isBusy = false;
    async function saveAll(): Promise<void> {
      if (isBusy) return;
      isBusy = true;
      try {
        for (let [match] = queued(); match; [match] = queued()) {
          await (await import('./save-match.ts')).saveOnlineMatch(shell, match);
          dequeue(match);
        }
      } catch {
        // Out of reach for now.
      }
      isBusy = false;
    }
    saveAll();
    const retries = setInterval(saveAll, RETRY_MILLISECONDS);
    const unwatch = watch(STORED_AS, (isElsewhere) => isElsewhere || saveAll());
    return () => {
      clearInterval(retries);
      unwatch();
    };
  }, [shell]);
}
