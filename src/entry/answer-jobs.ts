import { BOT_JOBS } from '../jobs/bots.ts';
import { answerer, type LoadGame } from '../jobs/job.ts';
import { LAB_JOBS } from '../lab/run/jobs.ts';

/** Answers every job that the server, the command line or the app may send to a worker. */
export function answerJobs(loadGame: LoadGame) {
  return answerer([...BOT_JOBS, ...LAB_JOBS], loadGame);
}
