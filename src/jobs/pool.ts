import { asRefusal } from '#base';
import type { Job, JobInput, JobReply, JobRequest } from './job.ts';

/** A thread on Node, or a Web Worker. It is sent one job at a time, starts with the first, and restarts after a failure. */
export interface Thread {
  send(request: JobRequest): Promise<JobReply>;
  /** Fails the job that is under way. */
  close(): void | Promise<void>;
}

export interface Scheduling<Input> {
  /** A `low` job starts only when no `high` one waits. */
  readonly priority?: 'high' | 'low';
  /** Cuts the job down to a share of its work, from 0 to 1, when many others wait behind it. */
  lighten?(input: Input, share: number): Input;
}

/** Jobs that may wait for each thread before any is lightened. */
const EASY_BACKLOG = 4;
const LEAST_SHARE = 0.02;

/** The one queue for bots, hints, reviews and the lab. */
export class Pool {
  readonly #threads: readonly Thread[];
  /** The last to finish is the next to be used, so that light work starts few threads. */
  readonly #idle: Thread[];
  readonly #waiting: Record<'high' | 'low', ((thread: Thread) => void)[]> = { high: [], low: [] };
  #isClosed = false;

  constructor(threads: readonly Thread[]) {
    this.#threads = threads;
    this.#idle = [...threads];
  }

  get size(): number {
    return this.#threads.length;
  }

  /** How many jobs wait for a thread. */
  get backlog(): number {
    return this.#waiting.high.length + this.#waiting.low.length;
  }

  /** A job's refusal crosses back as a refusal. */
  async run<Input extends JobInput, Output>(
    { name }: Job<Input, Output>,
    input: Input,
    { priority = 'high', lighten }: Scheduling<Input> = {},
  ): Promise<Output> {
    const { high, low } = this.#waiting;
    const thread = this.#idle.pop() ?? (await new Promise<Thread>((start) => this.#waiting[priority].push(start)));
    try {
      if (this.#isClosed) throw new Error('The pool has been closed.');
      const rivals = priority === 'high' ? high.length : this.backlog;
      const share = Math.max(LEAST_SHARE, Math.min(1, (EASY_BACKLOG * this.size) / rivals));
      const reply = await thread.send({ name, input: lighten?.(input, share) ?? input });
      if ('refusal' in reply) throw asRefusal(reply.refusal);
      return reply.output as Output;
    } finally {
      const next = high.shift() ?? low.shift();
      if (next) next(thread);
      else this.#idle.push(thread);
    }
  }

  /** Ends the threads, and fails every job that is not finished. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }
}
