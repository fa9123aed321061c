/** Online matches that have ended, and may not have reached "My games". Each waits here until it has, over reloads too. */
import { useEffect } from 'react';
import { recall, remember, watch } from '../../ui/device/stored/index.ts';
import type { Shell } from '../shell/shell.ts';

const RETRY_MILLISECONDS = 20_000;

export interface OnlineMatch {
  readonly table: string;
  readonly number: number;
}

const unkept = () => recall<OnlineMatch[]>('unkept', []);

export function noteFinished(table: string, numbers: readonly number[]): void {
  if (numbers.length === 0) return;
  const others = unkept().filter((match) => match.table !== table || !numbers.includes(match.number));
  remember('unkept', [...others, ...numbers.map((number) => ({ table, number }))]);
}

function strikeOff({ table, number }: OnlineMatch): void {
  remember(
    'unkept',
    unkept().filter((match) => match.table !== table || match.number !== number),
  );
}

/** Fetches them one at a time, on whatever page is open. */
export function useKeeping(shell: Shell): void {
  useEffect(() => {
    let isBusy = false;
    async function keepAll(): Promise<void> {
      if (isBusy) return;
      isBusy = true;
      try {
        for (let [match] = unkept(); match; [match] = unkept()) {
          await (await import('./keeping.ts')).keepOnlineMatch(shell, match);
          strikeOff(match);
        }
      } catch {
        // Out of reach for now.
      }
      isBusy = false;
    }
    keepAll();
    const retries = setInterval(keepAll, RETRY_MILLISECONDS);
    const unwatch = watch('unkept', (isElsewhere) => isElsewhere || keepAll());
    return () => {
      clearInterval(retries);
      unwatch();
    };
  }, [shell]);
}
