import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { createJobs, type Jobs } from './jobs.ts';

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly input: unknown;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type JobReply = { readonly output: unknown } | { readonly refusal: { code: string; message: string } };

/** The worker's end. */
export function answerJobs(loadGame: (id: string) => Game | Promise<Game>): (request: JobRequest) => Promise<JobReply> {
  const jobs = createJobs(loadGame);
  return async ({ name, input }) => {
    try {
      return { output: await jobs[name](input as never) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: { code: error.code, message: error.message } };
    }
  };
}
