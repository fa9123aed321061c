import type { WebSocket } from '@fastify/websocket';
import { type Problem, parse, Refusal } from '#base';
import { carryOut, FINAL_CLOSE_CODES, type Key, PASSING_PROBLEMS, type RequestId, tooManyFrames } from '#table';
import { frameIdSchema, frameSchema, helloSchema, keyOf, type Metrics, readMessage } from '../common/index.ts';
import type { Limits } from '../limits/index.ts';
import { message } from '../messages/index.ts';
import type { HostedTable, Tables } from '../tables/index.ts';
import { textOf, type Watcher, watchersOf } from './watchers.ts';

const SERVICE_RESTART = 1012;
const TRY_AGAIN_LATER = 1013;
const MINUTE = 60_000;

export interface SocketServices {
  readonly tables: Tables;
  readonly limits: Limits;
  readonly metrics: Metrics;
  build(): string;
  /** Counts and logs an error, and answers what the client is to be told. */
  explain(error: unknown, table?: string): Problem;
}

/** One socket at one table. Its frames are dealt with one at a time, in the order that they came. */
export class Connection implements Watcher {
  readonly #socket: WebSocket;
  readonly #services: SocketServices;
  readonly #tableId: string;
  #table?: HostedTable;
  #key: Key | null = null;
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  #isClosing = false;
  #silentBeats = 0;
  #minuteEnds = 0;
  #framesThisMinute = 0;

  constructor(socket: WebSocket, tableId: string, services: SocketServices) {
    this.#socket = socket;
    this.#tableId = tableId;
    this.#services = services;
  }

  send(text: string): void {
    if (!this.#dropIfBehind()) this.#socket.send(text);
  }

  /** Says why, and closes with a code that says whether to come back. */
  turnAway(error: unknown): void {
    const { code } = this.#refuse(null, error);
    const final = code === 'no-such-table' ? FINAL_CLOSE_CODES.noSuchTable : FINAL_CLOSE_CODES.refused;
    this.#isClosing = true;
    this.#socket.close(PASSING_PROBLEMS.includes(code) ? TRY_AGAIN_LATER : final, code);
  }

  /** Pings find dead sockets, and keep proxies from cutting quiet ones. */
  beat(): void {
    if (this.#dropIfBehind()) return;
    if (this.#silentBeats++ > 0) this.#drop('silent');
    else this.#socket.ping();
  }

  /** Answers what has been asked, and then sends the client to another process. */
  async drain(): Promise<void> {
    this.#isClosing = true;
    await this.#queue;
    this.#socket.close(SERVICE_RESTART);
  }

  closed(): void {
    this.#isClosing = true;
    if (!this.#table) return;
    watchersOf(this.#table).delete(this);
    this.#table.leave(this.#key);
  }

  /** Until it has said who it is, nothing keeps a socket alive. */
  heard(): void {
    if (this.#table) this.#silentBeats = 0;
  }

  receive(text: string): void {
    if (this.#isClosing) return;
    this.heard();
    // Frames that can't be dealt with yet wait in the sender's buffers, and not in our memory.
    if (++this.#waiting === 2) this.#socket.pause();
    this.#queue = this.#queue.then(async () => {
      await (this.#table ? this.#answer(this.#table, text) : this.#greet(text));
      if (--this.#waiting === 1) this.#socket.resume();
    });
  }

  async #greet(text: string): Promise<void> {
    const { tables, limits } = this.#services;
    if (this.#isClosing) return;
    try {
      const { token, tv, wall } = parse(helloSchema, readMessage(text, limits.maxNesting));
      this.#key = typeof token === 'string' ? keyOf(token) : null;
      const table = await tables.enter(this.#tableId);
      if (this.#isClosing) return;
      const watchers = watchersOf(table);
      watchers.makeRoom(this.#key, limits.maxSocketsPerTable);
      // Before it is shown the table, so that the first frame already has its own device as connected.
      table.arrive(this.#key);
      this.#table = table;
      watchers.add(this, { key: this.#key, isTv: tv, hasWall: wall });
      this.heard();
    } catch (error) {
      this.turnAway(error);
    }
  }

  async #answer(table: HostedTable, text: string): Promise<void> {
    const { limits, metrics, build } = this.#services;
    const key = this.#key;
    let json: unknown;
    try {
      const isTooFast = this.countFrame();
      json = readMessage(text, limits.maxNesting);
      if (isTooFast) throw tooManyFrames(limits.maxFramesPerMinute);
      const frame = parse(frameSchema, json);
      if (frame.type === 'ping') return this.send(textOf({ type: 'pong', now: Date.now(), build: build() }));
      if (frame.type === 'wall') return watchersOf(table).showWall(this, frame.wanted);
      if (key === null) throw new Refusal('bad-token', message('socket.audience'));
      await table.live.submit((step) => carryOut(step, key, frame));
      if (frame.type === 'move') metrics.moves.inc();
      this.send(textOf({ type: 'ack', id: frame.id }));
    } catch (error) {
      this.#refuse(frameIdSchema.safeParse(json).data?.id ?? null, error);
    }
  }

  /** Answers whether the frame is over the limit. A client that takes no notice of being told is dropped. */
  countFrame(): boolean {
    const { maxFramesPerMinute } = this.#services.limits;
    const now = Date.now();
    if (now >= this.#minuteEnds) {
      this.#minuteEnds = now + MINUTE;
      this.#framesThisMinute = 0;
    }
    if (++this.#framesThisMinute > 2 * maxFramesPerMinute) this.#drop('flood');
    return this.#framesThisMinute > maxFramesPerMinute;
  }

  #refuse(id: RequestId | null, error: unknown): Problem {
    const problem = this.#services.explain(error, this.#tableId);
    this.send(textOf({ type: 'error', id, error: problem }));
    return problem;
  }

  #dropIfBehind(): boolean {
    const isBehind = this.#socket.bufferedAmount > this.#services.limits.maxUnsentBytes;
    if (isBehind) this.#drop('slow');
    return isBehind;
  }

  #drop(cause: 'slow' | 'silent' | 'flood'): void {
    if (!this.#isClosing) this.#services.metrics.dropped.inc({ cause });
    this.#isClosing = true;
    this.#socket.terminate();
  }
}
