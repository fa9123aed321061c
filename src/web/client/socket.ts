import Socket from 'partysocket/ws';
import { type ClientFrame, FINAL_CLOSE_CODES, type Hello, type ServerFrame } from '#table';

const PING_MILLISECONDS = 2500;
/** A socket can die without closing. This long with no answer to a ping, and we take it for dead. */
const SILENCE_MILLISECONDS = 4000;
const DATE_ERROR_MILLISECONDS = 1500;

interface Listener {
  onOpen(): void;
  onFrame(frame: ServerFrame): void;
  onLost(): void;
  /** The server says that trying again is no use. */
  onEnded(isGone: boolean): void;
}

/** A socket to one table that mends itself, notices when it has gone dead, and knows the server's time. */
export class TableSocket {
  readonly #url: string;
  readonly #hello: () => Hello;
  readonly #listener: Listener;
  readonly #ended = new AbortController();
  readonly #heartbeat = setInterval(() => this.#ping(), PING_MILLISECONDS);
  #socket: Socket;
  #silence?: ReturnType<typeof setTimeout>;
  #pingedAt: number | null = null;
  #offset = 0;
  #bestTrip = Number.POSITIVE_INFINITY;

  constructor(url: string, hello: () => Hello, listener: Listener) {
    this.#url = url;
    this.#hello = hello;
    this.#listener = listener;
    this.#socket = this.#dial();
    const { signal } = this.#ended;
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    addEventListener('online', () => this.#wake(), { signal });
    addEventListener('offline', () => this.#redial(), { signal });
  }

  now(): number {
    return Date.now() + this.#offset;
  }

  /** Until a pong has told the time exactly, a date that is cut to the second corrects a clock that is far out. */
  hearDate(date: number): void {
    const offset = date + 500 - Date.now();
    const isFarOut = Math.abs(offset - this.#offset) > DATE_ERROR_MILLISECONDS;
    if (isFarOut && this.#bestTrip === Number.POSITIVE_INFINITY) this.#offset = offset;
  }

  /** Drops the frame if the socket is not open. */
  send(frame: ClientFrame): void {
    if (this.#socket.readyState === Socket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  close(): void {
    this.#ended.abort();
    clearInterval(this.#heartbeat);
    this.#hangUp();
  }

  #dial(): Socket {
    const socket = new Socket(this.#url, [], {
      minReconnectionDelay: 300 + 400 * Math.random(),
      maxReconnectionDelay: 3000,
      connectionTimeout: SILENCE_MILLISECONDS,
      maxEnqueuedMessages: 0,
    });
    socket.onopen = () => {
      socket.send(JSON.stringify(this.#hello()));
      this.#forgetPing();
      this.#ping();
      this.#listener.onOpen();
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      this.#forgetPing();
      if (!Object.values<number>(FINAL_CLOSE_CODES).includes(code)) return this.#listener.onLost();
      this.close();
      this.#listener.onEnded(code === FINAL_CLOSE_CODES.noSuchTable);
    };
    return socket;
  }

  #hangUp(): void {
    this.#forgetPing();
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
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

  /** Takes a new socket, because the old one's own `reconnect` would first sit out its wait between tries. */
  #redial(): void {
    this.#hangUp();
    this.#listener.onLost();
    this.#socket = this.#dial();
  }
}
