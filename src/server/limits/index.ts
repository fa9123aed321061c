import { LARGEST_PACK_BYTES } from '#engine';
import { USUAL_LIMITS as TABLE } from '#table';

const limit = (usual: number, meaning: string) => ({ usual, meaning });

/** Each is a flag of `serve`. They are set so that a class of 40 behind one address never meets one. */
export const LIMITS = {
  maxMessageBytes: limit(65_536, 'bytes in a request body or a socket frame'),
  maxPackBytes: limit(LARGEST_PACK_BYTES, 'further bytes in the request that makes a table, for its pack'),
  maxNesting: limit(16, 'levels of arrays and objects in a message'),
  maxNameLength: limit(TABLE.nameLength, "characters in a player's name"),
  maxChatLength: limit(TABLE.chatLength, 'characters in a chat message'),
  maxGuests: limit(TABLE.guests, 'named people at a table who have no seat'),
  maxEventsPerGame: limit(TABLE.eventsPerGame, 'events in one game'),
  maxStepsPerTable: limit(TABLE.requests, "moves, drafts and actions in a table's whole life"),
  maxTables: limit(20_000, 'tables in the memory of this process'),
  maxSockets: limit(50_000, 'sockets on this process'),
  maxSocketsPerTable: limit(300, 'sockets at one table on this process'),
  maxUnsentBytes: limit(1_048_576, 'bytes that a socket may fall behind before it is dropped'),
  maxSocketsPerAddress: limit(2000, 'sockets from one address'),
  maxRequestsPerMinute: limit(40_000, 'API requests a minute from one address; one device gets half'),
  maxFramesPerMinute: limit(1800, 'frames a minute on one socket'),
  maxNewTablesPerHour: limit(1200, 'tables that one address may make in an hour; one device gets half'),
  maxWrongCodesPerHour: limit(300, 'different wrong codes an hour from one address; one device gets half'),
  maxWaitingHints: limit(100, 'hints waiting for a bot thread'),
  heartbeatSeconds: limit(20, 'seconds between pings; a socket that stays silent for one whole gap is dropped'),
  tableIdleSeconds: limit(60, 'seconds that an unused table stays in memory'),
  codeIdleSeconds: limit(7200, "seconds without use after which a table's code expires"),
  lobbyIdleSeconds: limit(86_400, 'seconds without use after which a table that never started a game is deleted'),
  slowIdleSeconds: limit(3_024_000, 'seconds without use for which a slow table and its code are kept, at the least'),
};

export type Limits = Readonly<Record<keyof typeof LIMITS, number>>;

/** What `--no-rate-limit` lifts: the limits that a load test from one address would meet. */
export const NO_RATE_LIMITS: Partial<Limits> = {
  maxSocketsPerAddress: Number.MAX_SAFE_INTEGER,
  maxRequestsPerMinute: Number.MAX_SAFE_INTEGER,
  maxFramesPerMinute: Number.MAX_SAFE_INTEGER,
  maxNewTablesPerHour: Number.MAX_SAFE_INTEGER,
  maxWrongCodesPerHour: Number.MAX_SAFE_INTEGER,
};
