import { range } from '#base';
import { type JobReply, Pool, type Thread } from '#jobs';
import { say } from '../messages/index.ts';

/** A worker's answer. `fault` is an error that is no refusal. */
export type WorkerMessage = JobReply | { readonly fault: string };

/** A pool of Web Workers. By default it leaves one core to the page. */
export function openWorkers(
  app: { startWorker(): Worker },
  threads = Math.max(1, (navigator.hardwareConcurrency ?? 2) - 1),
): Pool {
  return new Pool(range(threads).map(() => threadOf(() => app.startWorker())));
}

function threadOf(start: () => Worker): Thread {
  let worker: Worker | undefined;
  let failJob: ((error: Error) => void) | undefined;

  // A worker that has failed is never used again: it would remember a script that it could not fetch.
  function end(cause: string): void {
    worker?.terminate();
    worker = undefined;
    failJob?.(new Error(cause));
  }

  return {
    send: (request) =>
      new Promise((resolve, reject) => {
        failJob = reject;
        worker ??= start();
        // An error with no message is a script that could not be fetched.
        worker.onerror = ({ message }) => end(message || say('app.unreachable'));
        worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) =>
          'fault' in data ? end(data.fault) : resolve(data);
        worker.postMessage(request);
      }),
    close: () => end('Cancelled.'),
  };
}
