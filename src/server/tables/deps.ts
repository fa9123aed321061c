import type { TableDeps } from '#table';
import type { Limits } from '../limits/index.ts';
import type { Peers, Store } from '../store/index.ts';

/** What all of a process's tables share. */
export interface HostingDeps extends Omit<TableDeps, 'report'> {
  readonly store: Store;
  readonly serverLimits: Limits;
  /** Without one, games are kept for ever. */
  readonly retentionDays?: number;
  readonly peers?: Peers;
  report(error: unknown, table?: string): void;
}
