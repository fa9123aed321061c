import { Refusal } from '../../base/refusal.ts';
import { hasShare } from '../../base/share.ts';
import type { Decision } from '../../engine/bot.ts';
import type { GameMove } from '../../engine/game.ts';
import type { Hint, Question } from '../../jobs/bots.ts';
import type { Pool } from '../../jobs/pool.ts';
import type { Key } from '../../table/index.ts';

/** Questions that may wait for each thread before bots begin to think less. */
const EASY_BACKLOG = 4;
const LEAST_EFFORT = 0.02;

/**
 * Shares a few threads between every table's bots. Tables where somebody is waiting go first, and under a backlog each
 * bot thinks less, so that many bots make weaker moves and not later ones.
 */
export class Thinker {
  readonly #pool: Pool;
  readonly #maxWaitingHints: number;
  readonly #awaited: (() => void)[] = [];
  readonly #unwatched: (() => void)[] = [];
  readonly #hintsBy = new Map<Key, number>();
  #running = 0;
  #hints = 0;

  constructor(pool: Pool, maxWaitingHints: number) {
    this.#pool = pool;
    this.#maxWaitingHints = maxWaitingHints;
  }

  get backlog(): number {
    return this.#awaited.length + this.#unwatched.length;
  }

  think(question: Question, company: 'people' | 'bots'): Promise<Decision<GameMove>> {
    const queue = company === 'people' ? this.#awaited : this.#unwatched;
    return this.#inTurn(queue, question, (capped) => this.#pool.run('think', capped));
  }

  /** One hint at a time is awaited. Any more that the same device asks for wait until nobody else does. */
  async hint(question: Question, asker: Key): Promise<Hint> {
    const own = this.#hintsBy.get(asker) ?? 0;
    if (!hasShare(own, this.#hints, this.#maxWaitingHints)) {
      throw new Refusal('rate-limited', 'Too many hints are being worked out. Try again shortly.');
    }
    this.#countHint(asker, 1);
    try {
      const queue = own === 0 ? this.#awaited : this.#unwatched;
      return await this.#inTurn(queue, question, (capped) => this.#pool.run('hint', capped));
    } finally {
      this.#countHint(asker, -1);
    }
  }

  #countHint(asker: Key, change: number): void {
    const own = (this.#hintsBy.get(asker) ?? 0) + change;
    this.#hints += change;
    if (own > 0) this.#hintsBy.set(asker, own);
    else this.#hintsBy.delete(asker);
  }

  async #inTurn<Answer>(queue: (() => void)[], question: Question, run: (question: Question) => Promise<Answer>) {
    const { threads } = this.#pool;
    if (this.#running < threads) this.#running++;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      const rivals = queue === this.#awaited ? queue.length : this.backlog;
      const share = Math.max(LEAST_EFFORT, Math.min(1, (EASY_BACKLOG * threads) / rivals));
      return await run({ ...question, effort: question.effort * share });
    } finally {
      const next = this.#awaited.shift() ?? this.#unwatched.shift();
      if (next) next();
      else this.#running--;
    }
  }
}
