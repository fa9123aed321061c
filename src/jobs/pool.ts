import { asRefusal } from '../base/refusal.ts';
import type { RunJob } from '../lab/run/jobs.ts';
import type { JobReply, JobRequest } from './job.ts';

/** Workers that run jobs. */
export interface Pool {
  readonly threads: number;
  readonly run: RunJob;
  /** Ends the workers, and with them any job that is not finished. */
  close(): Promise<void>;
}

/** The caller's end, over any way of reaching a worker. */
export function jobsThrough(send: (request: JobRequest) => Promise<JobReply>): RunJob {
  const run = async (name: JobRequest['name'], input: unknown) => {
    const reply = await send({ name, input });
    if ('refusal' in reply) throw asRefusal(reply.refusal);
    return reply.output;
  };
  return run as RunJob;
}
