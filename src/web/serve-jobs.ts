import type { Game } from '../engine/game.ts';
import { answerJobs, type JobRequest } from '../jobs/job.ts';
import type { WorkerMessage } from './shell/workers.ts';

/** Makes the calling module a worker for the app. */
export function serveJobs(loadGame: (id: string) => Game | Promise<Game>): void {
  const answer = answerJobs(loadGame);
  addEventListener('message', async ({ data }: MessageEvent<JobRequest>) => {
    const message: WorkerMessage = await answer(data).catch((error) => ({ fault: String(error) }));
    postMessage(message);
  });
}
