import { setTimeout as delay } from 'node:timers/promises';
import type { Share } from '#table';
import { type Cloudflared, startCloudflared } from './cloudflared.ts';

/** In milliseconds. */
const USUAL_TIMES = {
  poll: 500,
  /** For the first link, before the host is told that there is none. */
  patience: 20_000,
  /** A run that connects again keeps its link, and so everybody's seats. It is given this long. */
  giveUp: 300_000,
  /** Between runs. It doubles, since Cloudflare turns away an address that asks too often. */
  firstRest: 2000,
  longestRest: 60_000,
};

export type ShareNews =
  /** With `isNew`, it takes the place of another link, which will never work again. */
  | { readonly status: 'open'; readonly link: string; readonly isNew: boolean }
  | { readonly status: 'down'; readonly link: null; readonly reason: string };

export interface TunnelSettings {
  onNews(news: ShareNews): void;
  readonly times?: Partial<typeof USUAL_TIMES>;
}

/** Keeps a tunnel open for as long as it can, and knows whether there is a link that works. */
export class Tunnel {
  readonly #onNews: TunnelSettings['onNews'];
  readonly #times: typeof USUAL_TIMES;
  readonly #closing = new AbortController();
  #share: Share = { status: 'connecting', link: null };
  #lastLink?: string;
  #run?: Cloudflared;
  #keeping?: Promise<void>;

  constructor({ onNews, times }: TunnelSettings) {
    this.#onNews = onNews;
    this.#times = { ...USUAL_TIMES, ...times };
  }

  get share(): Share {
    return this.#share;
  }

  /** Refuses if the program can't be started. Whatever goes wrong after that is news, and is tried again. */
  async open(origin: string): Promise<void> {
    this.#run = await startCloudflared(origin);
    this.#keeping = this.#keep(origin);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#run?.stop(), this.#keeping]);
  }

  async #keep(origin: string): Promise<void> {
    const { signal } = this.#closing;
    const { firstRest, longestRest } = this.#times;
    for (let rest = firstRest; ; rest = Math.min(2 * rest, longestRest)) {
      const connectedFor = this.#run ? await this.#watch(this.#run) : 0;
      if (connectedFor > longestRest) rest = firstRest;
      await pause(rest, signal);
      if (signal.aborted) return;
      // It may be missing for a moment, while it is upgraded.
      this.#run = await startCloudflared(origin).catch(() => undefined);
    }
  }

  /** Follows a run to its end. Answers how long after its start it was last connected. */
  async #watch(run: Cloudflared): Promise<number> {
    const { poll, patience, giveUp } = this.#times;
    const startedAt = performance.now();
    let connectedAt = startedAt;
    let waited = 0;
    while (!run.ended.aborted && !this.#closing.signal.aborted && waited < giveUp) {
      const link = await run.link();
      if (link) connectedAt = performance.now();
      waited = performance.now() - connectedAt;
      if (link) this.#found(link);
      else if (this.#share.link || waited > patience) this.#lost(run);
      await pause(poll, run.ended);
    }
    this.#lost(run);
    await run.stop();
    return connectedAt - startedAt;
  }

  #found(link: string): void {
    if (link === this.#share.link) return;
    const isNew = link !== (this.#lastLink ?? link);
    this.#lastLink = link;
    this.#tell({ status: 'open', link, isNew });
  }

  #lost(run: Cloudflared): void {
    if (this.#share.status === 'down') return;
    const cause = run.ended.aborted ? 'cloudflared has stopped' : 'cloudflared is not connected to Cloudflare';
    const complaint = run.complaint();
    this.#tell({ status: 'down', link: null, reason: complaint ? `${cause}: ${complaint}` : `${cause}.` });
  }

  #tell(news: ShareNews): void {
    if (this.#closing.signal.aborted) return;
    this.#share = { status: news.status, link: news.link };
    this.#onNews(news);
  }
}

/** The signal cuts it short. */
function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return delay(milliseconds, undefined, { signal }).catch(() => {});
}
