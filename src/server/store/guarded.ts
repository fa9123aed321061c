/** How a server meets its database's failures. */
import { setTimeout as delay } from 'node:timers/promises';
import { unavailable } from '#table';

const LOCK_PATIENCE_MILLISECONDS = 5000;
const LOCK_RETRY_MILLISECONDS = 20;

/**
 * Runs one statement or one transaction. Any failure comes out as a `Fault`. While another process holds SQLite's write
 * lock it waits here, because SQLite's own wait would stop the thread that serves every socket.
 */
export async function guarded<Value>(work: () => Promise<Value>): Promise<Value> {
  const giveUpAt = performance.now() + LOCK_PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isLocked(error) || performance.now() > giveUpAt)
        throw unavailable(hasCode(error, 'SQLITE_FULL', 'ENOSPC', '53100') ? 'diskFull' : 'database', error);
    }
    await delay(LOCK_RETRY_MILLISECONDS);
  }
}

export function isLocked(error: unknown): boolean {
  return hasCode(error, 'SQLITE_BUSY', 'SQLITE_BUSY_SNAPSHOT', 'SQLITE_BUSY_RECOVERY');
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}
