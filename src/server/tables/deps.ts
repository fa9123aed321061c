import type { TableDeps } from '../../table/index.ts';
import type { Limits } from '../limits/index.ts';
import type { Peers } from '../store/database.ts';
import type { Store } from '../store/store.ts';

/** What all of a process's tables share. */
export interface HostingDeps extends Omit<TableDeps, 'report'> {
  readonly store: Store;
  readonly serverLimits: Limits;
  /** Without one, games are kept for ever. */
  readonly retentionDays?: number;
  readonly peers?: Peers;
  report(error: unknown, table?: string): void;
}
