import Socket from 'partysocket/ws';
import { type ClientFrame, FINAL_CLOSE_CODES, type ServerFrame } from '../../table/protocol.ts';

const PING_MILLISECONDS = 2500;
/** A socket can die without closing. This long with no answer to a ping, and we take it for dead. */
const SILENCE_MILLISECONDS = 4000;

interface Listener {
  onOpen(): void;
  onFrame(frame: ServerFrame): void;
  onLost(): void;
  /** The server says that trying again is no use. */
  onEnded(): void;
}

/** A socket to one table that mends itself, notices when it has gone dead, and knows the server's time. */
export class Line {
  readonly #socket: Socket;
  readonly #listener: Listener;
  readonly #ended = new AbortController();
  readonly #heartbeat = setInterval(() => this.#ping(), PING_MILLISECONDS);
  #silence?: ReturnType<typeof setTimeout>;
  #pingedAt: number | null = null;
  #offset = 0;
  #bestTrip = Number.POSITIVE_INFINITY;

  constructor(url: string, token: string | null, listener: Listener) {
    this.#listener = listener;
    this.#socket = new Socket(url, [], {
      minReconnectionDelay: 300 + 400 * Math.random(),
      maxReconnectionDelay: 3000,
      connectionTimeout: SILENCE_MILLISECONDS,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      this.#socket.send(JSON.stringify(token === null ? {} : { token }));
      this.#forgetPing();
      this.#ping();
      listener.onOpen();
    };
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = ({ code }) => {
      this.#forgetPing();
      if (this.#ended.signal.aborted) return;
      if (!Object.values<number>(FINAL_CLOSE_CODES).includes(code)) return listener.onLost();
      this.close();
      listener.onEnded();
    };
    const { signal } = this.#ended;
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    addEventListener('online', () => this.#wake(), { signal });
    addEventListener('offline', () => this.#redial(), { signal });
  }

  now(): number {
    return Date.now() + this.#offset;
  }

  /** Drops the frame if the socket is not open. */
  send(frame: ClientFrame): void {
    if (this.#socket.readyState === Socket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  close(): void {
    this.#ended.abort();
    clearInterval(this.#heartbeat);
    this.#forgetPing();
    this.#socket.close();
  }

  #hear(frame: ServerFrame): void {
    if (frame.type === 'pong' && this.#pingedAt !== null) {
      this.#setClock(frame.now, performance.now() - this.#pingedAt);
      this.#forgetPing();
    }
    this.#listener.onFrame(frame);
  }

  /** The quickest trip tells the time best, unless this device's own clock has jumped since. */
  #setClock(serverNow: number, trip: number): void {
    const offset = serverNow + trip / 2 - Date.now();
    if (trip > this.#bestTrip && Math.abs(offset - this.#offset) <= trip) return;
    this.#offset = offset;
    this.#bestTrip = trip;
  }

  #ping(): void {
    if (this.#socket.readyState !== Socket.OPEN || this.#pingedAt !== null) return;
    this.#pingedAt = performance.now();
    this.#silence = setTimeout(() => this.#redial(), SILENCE_MILLISECONDS);
    this.send({ type: 'ping' });
  }

  #forgetPing(): void {
    clearTimeout(this.#silence);
    this.#pingedAt = null;
  }

  #wake(): void {
    if (document.hidden) return;
    if (this.#socket.readyState === Socket.OPEN) this.#ping();
    else this.#redial();
  }

  #redial(): void {
    this.#forgetPing();
    this.#listener.onLost();
    this.#socket.reconnect();
  }
}
