import type { JobRequest, LoadGame } from '#jobs';
import type { WorkerMessage } from '#web';
import { answerJobs } from './answer-jobs.ts';

/** Makes the calling module a worker for the app. */
export function serveJobs(loadGame: LoadGame): void {
  const answer = answerJobs(loadGame);
  addEventListener('message', async ({ data }: MessageEvent<JobRequest>) => {
    const message: WorkerMessage = await answer(data).catch((error) => ({ fault: String(error) }));
    postMessage(message);
  });
}
