/** A table's WebSocket, as a script would use it. */
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import jsonPatch from 'fast-json-patch';
import { WebSocket } from 'ws';
import type { TableView } from '../../table/index.ts';
import type { Hello, ServerFrame } from '../../table/protocol/protocol.ts';

/** One socket. It keeps every frame that it is sent, and the table that they add up to. */
export class Live {
  readonly socket: WebSocket;
  readonly frames: ServerFrame[] = [];
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  readonly #news = new EventEmitter().setMaxListeners(0);
  /** Patched in place, since a copy for each frame is most of the cost of a test with many sockets. */
  #table?: TableView;
  #copy?: TableView;
  #ending?: Error;

  /** Connects, and says nothing. */
  constructor(url: string, id: string, options: WebSocket.ClientOptions = {}) {
    this.socket = new WebSocket(new URL(`api/tables/${id}/live`, url), options);
    this.socket.on('message', (data) => this.#receive(String(data)));
    this.socket.on('error', (error) => {
      this.#ending = error;
    });
    this.closed = new Promise((resolve) =>
      this.socket.on('close', (code) => {
        this.#ending ??= new Error(`The socket closed with ${code}, after ${JSON.stringify(this.frames.at(-1))}.`);
        this.#news.emit('change');
        resolve(code);
      }),
    );
    this.socket.on('open', () => this.#news.emit('change'));
  }

  /** As it is now. Later frames leave what this answers alone. */
  get table(): TableView {
    if (!this.#table) throw new Error('No table has come yet.');
    this.#copy ??= structuredClone(this.#table);
    return this.#copy;
  }

  /** A string goes as it is, and anything else as JSON. */
  async send(frame: unknown): Promise<void> {
    await this.#when(() => this.socket.readyState === WebSocket.OPEN || undefined);
    this.socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
  }

  /** Sends a frame, and resolves with the next `ack`, `error` or `pong`. */
  async exchange(frame: unknown): Promise<ServerFrame> {
    const from = this.frames.length;
    await this.send(frame);
    return this.#when(() => this.frames.slice(from).find(({ type }) => type !== 'table' && type !== 'patch'));
  }

  /** Sends a request, with a new id unless it has one, and resolves with its own `ack` or `error`. */
  async request(request: object): Promise<ServerFrame> {
    const frame = { id: randomUUID(), ...request };
    const from = this.frames.length;
    await this.send(frame);
    return this.#when(() => this.frames.slice(from).find((answer) => 'id' in answer && answer.id === frame.id));
  }

  move(move: unknown, more: object = {}): Promise<ServerFrame> {
    return this.request({ type: 'move', phase: this.table.phase, move, ...more });
  }

  /** Resolves once all that the server has sent so far has arrived. */
  async catchUp(): Promise<void> {
    await this.exchange({ type: 'ping' });
  }

  /** Resolves when the table is so, and rejects if the socket closes first. */
  until(isSo: (table: TableView) => unknown): Promise<TableView> {
    return this.#when(() => (this.#table && isSo(this.#table) ? this.table : undefined));
  }

  close(): Promise<number> {
    this.socket.close();
    return this.closed;
  }

  #receive(text: string): void {
    const frame: ServerFrame = JSON.parse(text);
    this.frames.push(frame);
    if (frame.type === 'table') this.#table = structuredClone(frame.table);
    if (frame.type === 'patch') jsonPatch.applyPatch(this.#table, structuredClone(frame.patch), true);
    if (frame.type === 'table' || frame.type === 'patch') this.#copy = undefined;
    this.#news.emit('change');
  }

  async #when<Value>(find: () => Value | undefined): Promise<Value> {
    for (;;) {
      const found = find();
      if (found !== undefined) return found;
      if (this.#ending) throw this.#ending;
      await once(this.#news, 'change');
    }
  }
}

/** Connects with a first frame, and waits for the table. */
export async function openLive(url: string, id: string, hello: Hello, headers = {}): Promise<Live> {
  const live = new Live(url, id, { headers });
  await live.send(hello);
  await live.until(() => true);
  return live;
}
