import type { JobReply, JobRequest } from '../../jobs/job.ts';
import { jobsThrough, type Pool } from '../../jobs/pool.ts';
import type { Shell } from './shell.ts';

/** A worker's answer. `fault` is an error that is no refusal. */
export type WorkerMessage = JobReply | { readonly fault: string };

interface Job {
  readonly request: JobRequest;
  resolve(reply: JobReply): void;
  reject(error: Error): void;
}

/** A pool of Web Workers, which start when there is work. By default it leaves one core to the page. */
export function openWorkers(shell: Shell, threads = Math.max(1, (navigator.hardwareConcurrency ?? 2) - 1)): Pool {
  const waiting: Job[] = [];
  const idle = new Set<Worker>();
  const busy = new Map<Worker, Job>();

  function dispatch(): void {
    const job = busy.size < threads ? waiting.shift() : undefined;
    if (!job) return;
    const [worker = shell.startWorker()] = idle;
    idle.delete(worker);
    busy.set(worker, job);
    // A worker that has failed is never used again: it would remember a script that it could not fetch.
    const fail = (cause: string) => {
      busy.delete(worker);
      idle.delete(worker);
      worker.terminate();
      job.reject(new Error(cause));
      dispatch();
    };
    worker.onerror = ({ message }) => fail(message || 'A worker could not be started.');
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ('fault' in data) return fail(data.fault);
      busy.delete(worker);
      idle.add(worker);
      job.resolve(data);
      dispatch();
    };
    worker.postMessage(job.request);
  }

  const send = (request: JobRequest) =>
    new Promise<JobReply>((resolve, reject) => {
      waiting.push({ request, resolve, reject });
      dispatch();
    });

  async function close(): Promise<void> {
    for (const worker of [...idle, ...busy.keys()]) worker.terminate();
    for (const job of [...waiting.splice(0), ...busy.values()])
      job.reject(new DOMException('Cancelled.', 'AbortError'));
    idle.clear();
    busy.clear();
  }

  return { threads, run: jobsThrough(send), close };
}
