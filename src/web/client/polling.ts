import { type Problem, Refusal } from '#base';
import type { Request, RequestId, TableView } from '#table';
import { api, isTransient } from '../shell/index.ts';

const PLAYER_GAP_MILLISECONDS = 1000;
const WATCHER_GAP_MILLISECONDS = 4000;
const PATIENCE_MILLISECONDS = 5000;

const ROUTES = {
  move: { method: 'POST', route: 'moves' },
  draft: { method: 'PUT', route: 'draft' },
  action: { method: 'POST', route: 'actions' },
} as const;

export interface Polled {
  readonly table: TableView;
  /** `null` for a request that was accepted. The table shows its effect. */
  readonly answers: ReadonlyMap<RequestId, Problem | null>;
  /** The server's time, to the second. */
  readonly date?: number;
}

interface Listener {
  /** Oldest first. */
  unanswered(): readonly Request[];
  wantsWall(): boolean;
  onPolled(polled: Polled): void;
  onFailed(problem: Problem): void;
}

/**
 * A table over plain requests, for as long as its socket is down. A browser may put off a socket that has failed for
 * longer than a turn lasts. Requests keep their ids, so it does no harm if the socket sends them too.
 */
export class Polling {
  readonly #path: string;
  readonly #token: string;
  readonly #listener: Listener;
  #gap = PLAYER_GAP_MILLISECONDS;
  #next?: ReturnType<typeof setTimeout>;
  #isStopped = false;
  #isBusy = false;
  #isHurried = false;

  constructor(path: string, token: string, listener: Listener) {
    this.#path = path;
    this.#token = token;
    this.#listener = listener;
    this.#next = setTimeout(() => this.#poll());
  }

  /** There is something new to send. */
  hurry(): void {
    if (this.#isBusy) this.#isHurried = true;
    else this.#poll();
  }

  stop(): void {
    clearTimeout(this.#next);
    this.#isStopped = true;
  }

  async #poll(): Promise<void> {
    clearTimeout(this.#next);
    this.#isBusy = true;
    this.#isHurried = false;
    const outcome = await this.#exchange().catch((problem: Refusal) => problem);
    this.#isBusy = false;
    if (this.#isStopped) return;
    this.#next = setTimeout(() => this.#poll(), this.#isHurried ? 0 : this.#gap);
    if (outcome instanceof Refusal) this.#listener.onFailed(outcome);
    else this.#listener.onPolled(outcome);
  }

  async #exchange(): Promise<Polled> {
    const call = { token: this.#token, patience: PATIENCE_MILLISECONDS };
    const answers = new Map<RequestId, Problem | null>();
    for (const { type, ...body } of this.#listener.unanswered()) {
      // The socket has sent the rest, and a draft from here might land after a newer one.
      if (this.#isStopped) break;
      const { method, route } = ROUTES[type];
      const problem = await api(`${this.#path}/${route}`, { ...call, method, body }).then(
        () => null,
        (refusal: Refusal) => refusal,
      );
      if (problem?.code === 'unreachable') throw problem;
      if (problem && isTransient(problem)) break;
      answers.set(body.id, problem);
    }
    let date: number | undefined;
    const path = this.#listener.wantsWall() ? `${this.#path}?wall=true` : this.#path;
    const table = await api<TableView>(path, { ...call, onDate: (served) => (date = served) });
    const isWatching = document.hidden || (table.person === null && !table.isHost);
    this.#gap = isWatching ? WATCHER_GAP_MILLISECONDS : PLAYER_GAP_MILLISECONDS;
    return { table, answers, date };
  }
}
