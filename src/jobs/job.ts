import { asProblem, type Problem, Refusal } from '../base/refusal.ts';
import type { Game } from '../engine/game.ts';
import { createJobs, type Jobs } from '../lab/run/jobs.ts';

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly input: unknown;
}

export type JobReply = { readonly output: unknown } | { readonly refusal: Problem };

/** The worker's end. */
export function answerJobs(loadGame: (id: string) => Game | Promise<Game>): (request: JobRequest) => Promise<JobReply> {
  const jobs = createJobs(loadGame);
  return async ({ name, input }) => {
    try {
      return { output: await jobs[name](input as never) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: asProblem(error) };
    }
  };
}
