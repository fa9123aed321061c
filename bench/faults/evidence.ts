/** What the players of a run saw and did, kept for the checks. */
import type { GameMove, Seat } from '../../src/engine/game.ts';
import type { GameRecord } from '../../src/engine/record.ts';
import type { TableView } from '../../src/table/index.ts';
import type { ServerFrame } from '../../src/table/protocol/protocol.ts';

export interface SentMove {
  readonly phase: string;
  readonly move: GameMove;
  isAcknowledged: boolean;
}

export interface Witness {
  /** `null` for the audience, which watches through the wall. */
  readonly token: string | null;
  readonly seat: Seat | null;
  readonly moves: SentMove[];
  readonly drafts: GameMove[];
  /** All that each of its sockets was sent. */
  readonly sockets: ServerFrame[][];
  hasSeenTheEnd: boolean;
}

export interface MatchEvidence {
  /** Its table's. */
  readonly id: string;
  readonly number: number;
  readonly hasClock: boolean;
  readonly witnesses: readonly Witness[];
  /** As the server gave it after the last fault, or `null` if it would not. */
  record: GameRecord | null;
  /** Its table, as the audience saw it then. */
  table: TableView | null;
}
