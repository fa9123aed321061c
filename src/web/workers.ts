import { jobsThrough, type Pool } from '../lab/pool.ts';
import type { JobReply, JobRequest } from '../lab/worker.ts';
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
  const idle: Worker[] = [];
  const busy = new Map<Worker, Job>();

  function dispatch(): void {
    const job = busy.size < threads ? waiting.shift() : undefined;
    if (!job) return;
    const worker = idle.pop() ?? shell.startWorker();
    busy.set(worker, job);
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      busy.delete(worker);
      idle.push(worker);
      if ('fault' in data) job.reject(new Error(data.fault));
      else job.resolve(data);
      dispatch();
    };
    worker.onerror = ({ message }) => {
      busy.delete(worker);
      worker.terminate();
      job.reject(new Error(message || 'A worker could not be started.'));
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
    for (const worker of [...idle.splice(0), ...busy.keys()]) worker.terminate();
    for (const job of [...waiting.splice(0), ...busy.values()])
      job.reject(new DOMException('Cancelled.', 'AbortError'));
    busy.clear();
  }

  return { threads, run: jobsThrough(send), close };
}
