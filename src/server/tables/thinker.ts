import { hasShare } from '#base';
import type { Decision, GameMove } from '#engine';
import { HINT, type Hint, type Pool, type Question, THINK } from '#jobs';
import { type Key, tooManyHints } from '#table';

const lighten = (question: Question, share: number): Question => ({ ...question, effort: question.effort * share });

/**
 * Shares a few threads between every table's bots. Tables where somebody is waiting go first, and under a backlog each
 * bot thinks less, so that many bots make weaker moves and not later ones.
 */
export class Thinker {
  readonly #pool: Pool;
  readonly #maxWaitingHints: number;
  readonly #hintsBy = new Map<Key, number>();
  #hints = 0;

  constructor(pool: Pool, maxWaitingHints: number) {
    this.#pool = pool;
    this.#maxWaitingHints = maxWaitingHints;
  }

  think(question: Question, company: 'people' | 'bots'): Promise<Decision<GameMove>> {
    return this.#pool.run(THINK, question, { priority: company === 'people' ? 'high' : 'low', lighten });
  }

  /** One hint at a time is awaited. Any more that the same device asks for wait until nobody else does. */
  async hint(question: Question, asker: Key): Promise<Hint> {
    const own = this.#hintsBy.get(asker) ?? 0;
    if (!hasShare(own, this.#hints, this.#maxWaitingHints)) {
      throw tooManyHints();
    }
    this.#countHint(asker, 1);
    try {
      return await this.#pool.run(HINT, question, { priority: own === 0 ? 'high' : 'low', lighten });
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
}
