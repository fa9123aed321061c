import type { Art, Seat } from '#engine';
import type { Hint } from '#jobs';
import type { FinishedMatch, Request, ResultLine, TableView } from '#table';
import type { LocalMode } from '../device/index.ts';
import type { Store } from '../shell/index.ts';

/** A request before the client has given it an id. */
export type NewRequest = Request extends infer Each ? (Each extends Request ? Omit<Each, 'id'> : never) : never;

export type Connection = 'live' | 'lost' | 'blocked' | 'locked' | 'gone';

export interface ClientState {
  /** `null` until the first view has come. */
  readonly table: TableView | null;
  /** Not yet answered, oldest first. */
  readonly pending: readonly Request[];
  readonly connection: Connection;
  /** The build of the app that the server has. */
  readonly serverBuild?: string;
  readonly local?: LocalState;
}

export interface LocalState {
  readonly mode: LocalMode;
  /** A daily challenge's. */
  readonly date?: string;
  /** In pass-and-play: who must take the device before the game can go on. */
  readonly handTo: Seat | null;
  /** The game as the whole room may see it. */
  readonly publicView: unknown;
  readonly canTakeBack: boolean;
  /** Counts take-backs, after each of which the screens start afresh. */
  readonly takeBacks: number;
}

/** A screen's way to a table, be it on a server or in this browser. */
export interface TableClient {
  readonly state: Store<ClientState>;
  /** Resolves to whether the table accepted. The player is told of a refusal. */
  send(newRequest: NewRequest): Promise<boolean>;
  /** The table's clock, which may not be this device's. */
  now(): number;
  hint(): Promise<Hint>;
  finished(number: number): Promise<FinishedMatch>;
  /** Of every match that has finished at the table. */
  results(): Promise<readonly ResultLine[]>;
  /** The pictures of the table's pack. */
  art(): Promise<Art>;
  delete(): Promise<void>;
  close(): void;
  /** Online: the view has its `wall` until the answer is called. */
  openWall?(): () => void;
  /** Solo: undoes the player's last move, and all that followed. */
  takeBack?(): void;
  /** Pass-and-play: the device has reached the player that it was handed to. */
  uncover?(): void;
}
