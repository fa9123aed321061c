// A refusal comes by socket as a key in this catalogue.
import '#table/messages';
import jsonPatch from 'fast-json-patch';
import { asRefusal, type Problem } from '#base';
import type { Art } from '#engine';
import type { Hint } from '#jobs';
import { type FinishedMatch, type ResultLine, type ServerFrame, SHUT_OUT, type TableView } from '#table';
import { forgetTable, markPractice, matchId } from '../device/index.ts';
import { notify } from '../parts/index.ts';
import { queueFinished } from '../records/index.ts';
import { api, appAddress, isTransient, Store, tablePath } from '../shell/index.ts';
import type { ClientState, Connection, NewRequest, TableClient } from './client.ts';
import { Outbox } from './outbox.ts';
import { type Polled, Polling } from './polling.ts';
import { TableSocket } from './socket.ts';

/** A patch comes just before the ack of the move that caused it. Drawing between them would show the move twice. */
const ACK_MILLISECONDS = 40;
const RETRY_MILLISECONDS = 1500;
const FAILURES_BEFORE_DIAGNOSIS = 3;

/**
 * A table on a server, by its socket or, while that is down, by polling. Requests wait, over a lost connection or a
 * reload, until the server has answered them.
 */
export class RemoteClient implements TableClient {
  readonly state = new Store<ClientState>({ table: null, pending: [], connection: 'live' });
  readonly #id: string;
  readonly #path: string;
  readonly #token: string;
  readonly #isTv: boolean;
  readonly #socket: TableSocket;
  readonly #outbox: Outbox;
  #polling: Polling | null = null;
  #table: TableView | null = null;
  #connection: Connection = 'live';
  #serverBuild?: string;
  #knowsTime = false;
  /** Why the server has just turned the socket away. */
  #socketRefusal: Problem | null = null;
  #failures = 0;
  #wallReaders = 0;
  #matchesNoted = 0;
  #delayedPublish?: ReturnType<typeof setTimeout>;
  #retry?: ReturnType<typeof setTimeout>;

  /** A TV is shown only what is public, and keeps this device's right to host. */
  constructor(id: string, token: string, isTv: boolean) {
    this.#id = id;
    this.#path = tablePath(id);
    this.#token = token;
    this.#isTv = isTv;
    this.#outbox = new Outbox(`outbox.${this.#path}`);
    this.#socket = new TableSocket(
      `${appAddress().replace(/^http/, 'ws')}api/${this.#path}/live`,
      () => ({ token, tv: isTv, wall: this.#wallReaders > 0 }),
      {
        onOpen: () => this.#sendAll(),
        onFrame: (frame) => this.#hear(frame),
        onLost: () => this.#lose(),
        onEnded: (isGone) => (isGone ? this.#end('gone') : this.#lose()),
      },
    );
  }

  readonly now = (): number => this.#socket.now();

  send(newRequest: NewRequest): Promise<boolean> {
    const { request, answer } = this.#outbox.add(newRequest);
    if (this.#retry === undefined) this.#socket.send(request);
    this.#polling?.hurry();
    this.#publish();
    return answer;
  }

  async hint(): Promise<Hint> {
    const number = this.#table?.gameNumber ?? 0;
    const hint = await api<Hint>(`${this.#path}/hint`, { token: this.#token });
    markPractice(matchId(this.#id, number));
    return hint;
  }

  finished(number: number): Promise<FinishedMatch> {
    return api(`${this.#path}/result?game=${number}`, { token: this.#token });
  }

  async results(): Promise<ResultLine[]> {
    return (await api<{ results: ResultLine[] }>(`${this.#path}/results`, { token: this.#token })).results;
  }

  openWall(): () => void {
    if (++this.#wallReaders === 1) {
      this.#socket.send({ type: 'wall', wanted: true });
      this.#polling?.hurry();
    }
    // One screen that reads the wall often gives way to another, which must not find it gone.
    return () =>
      queueMicrotask(() => {
        if (--this.#wallReaders === 0) this.#socket.send({ type: 'wall', wanted: false });
      });
  }

  art(): Promise<Art> {
    return api(`${this.#path}/art`, { token: this.#token });
  }

  async delete(): Promise<void> {
    const art = this.state.get().table?.pack?.art;
    await api(this.#path, { method: 'DELETE', token: this.#token });
    await forgetTable(this.#id, art);
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#socket.close();
    this.#stopPolling();
  }

  #sendAll(): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    for (const request of this.#outbox.requests) this.#socket.send(request);
  }

  #hear(frame: ServerFrame): void {
    switch (frame.type) {
      case 'table':
        this.#stopPolling();
        this.#table = frame.table;
        this.#become('live');
        break;
      case 'patch':
        this.#table = jsonPatch.applyPatch(this.#table, frame.patch, false, false).newDocument;
        if (this.#outbox.requests.length === 0) this.#publish();
        else this.#delayedPublish ??= setTimeout(() => this.#publish(), ACK_MILLISECONDS);
        break;
      case 'pong':
        if (this.#serverBuild === frame.build) break;
        this.#serverBuild = frame.build;
        this.#knowsTime = true;
        this.#publish();
        break;
      default: {
        const problem = frame.type === 'error' ? frame.error : null;
        if (frame.id === null) this.#socketRefusal = problem;
        if (problem && isTransient(problem)) {
          this.#retry ??= setTimeout(() => this.#sendAll(), RETRY_MILLISECONDS);
          notify(asRefusal(problem).text);
        } else if (frame.id !== null) {
          this.#outbox.settle(frame.id, problem);
          this.#publish();
        } else if (problem) this.#fail(problem);
      }
    }
  }

  #lose(): void {
    // A table with no room for another socket has none for one more who polls.
    const isFull = this.#socketRefusal?.code === 'rate-limited';
    this.#socketRefusal = null;
    this.#failures += 1;
    if (isFull) this.#stopPolling();
    if (this.#polling) return;
    this.#become('lost');
    if (isFull) return;
    this.#polling = new Polling(this.#path, this.#token, {
      unanswered: () => this.#outbox.requests,
      wantsWall: () => this.#wallReaders > 0,
      onPolled: (polled) => this.#takeIn(polled),
      onFailed: (problem) => this.#fail(problem),
    });
  }

  #stopPolling(): void {
    this.#polling?.stop();
    this.#polling = null;
  }

  #takeIn({ table, answers, date }: Polled): void {
    for (const [id, problem] of answers) this.#outbox.settle(id, problem);
    // The routes show a token its seat's secrets, so a player's TV waits for its socket.
    if (this.#isTv && table.seat !== null) {
      this.#publish();
      return;
    }
    if (date !== undefined) this.#socket.hearDate(date);
    this.#knowsTime = true;
    if (JSON.stringify(table) !== JSON.stringify(this.#table)) this.#table = table;
    // If plain requests get through and no socket ever has, something in between is to blame.
    this.#become(this.#serverBuild === undefined && this.#failures >= FAILURES_BEFORE_DIAGNOSIS ? 'blocked' : 'live');
  }

  /** Only the server's own word makes a table gone. Any other cause is told as it is. */
  #fail(problem: Problem): void {
    if (problem.code === 'no-such-table') this.#end('gone');
    else if (SHUT_OUT.includes(problem.code)) this.#end('locked');
    else {
      if (!isTransient(problem)) notify(asRefusal(problem).text);
      this.#become('lost');
    }
  }

  #end(connection: Connection): void {
    this.close();
    this.#become(connection);
  }

  #become(connection: Connection): void {
    this.#connection = connection;
    this.#publish();
  }

  #publish(): void {
    clearTimeout(this.#delayedPublish);
    this.#delayedPublish = undefined;
    const played = this.#table?.played ?? [];
    queueFinished(this.#id, played.slice(this.#matchesNoted));
    this.#matchesNoted = played.length;
    this.state.set({
      // Deadlines mean nothing until we know the server's time.
      table: this.#knowsTime ? this.#table : null,
      pending: this.#outbox.requests,
      connection: this.#connection,
      serverBuild: this.#serverBuild,
    });
  }
}
