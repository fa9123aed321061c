/** Work that is too slow for a server's or a page's own thread, and the worker's end of it. */
import { asProblem, type Problem, Refusal } from '#base';
import type { Game } from '#engine';

export interface JobInput {
  /** The id of the game that the worker is to load. */
  readonly game: string;
}

/** Its input and output cross between threads, so both are plain data. */
export interface Job<Input extends JobInput = JobInput, Output = unknown> {
  readonly name: string;
  work(game: Game, input: Input): Output | Promise<Output>;
}

export interface JobRequest {
  readonly name: string;
  readonly input: JobInput;
}

export type JobReply = { readonly output: unknown } | { readonly refusal: Problem };

export type LoadGame = (id: string) => Game | Promise<Game>;

export function answerer(jobs: readonly Job[], loadGame: LoadGame): (request: JobRequest) => Promise<JobReply> {
  return async ({ name, input }) => {
    const job = jobs.find((each) => each.name === name);
    if (!job) throw new Error(`This worker has no job called "${name}".`);
    try {
      return { output: await job.work(await loadGame(input.game), input) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: asProblem(error) };
    }
  };
}
