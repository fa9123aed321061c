/**
 * A pool's thread for a run that has programs. It is a process that leads a group of its own, which its programs and
 * all that they start belong to, so one signal ends them all. `leader.ts` is the other end.
 */
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { JobReply, Thread } from '#jobs';
import { moduleBeside } from './command.ts';

/** For programs to finish in, once their input has ended. */
export const GRACE_MILLISECONDS = 500;

/** Windows has no groups. There, a process takes its own children with it. */
const HAS_GROUPS = process.platform !== 'win32';

/** A group is out of the terminal's reach, so these must be passed on. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export type LeaderMessage = JobReply | { readonly fault: unknown };

const leaders = new Set<number>();

export function killGroup(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, 'SIGKILL');
  } catch {
    // Nobody is left in it.
  }
}

function passOn(signal: NodeJS.Signals): void {
  leaders.forEach(killGroup);
  for (const each of SIGNALS) process.off(each, passOn);
  process.kill(process.pid, signal);
}

function track(child: ChildProcess, leader: number): void {
  if (leaders.size === 0) for (const signal of SIGNALS) process.on(signal, passOn);
  leaders.add(leader);
  child.once('exit', () => {
    killGroup(leader);
    leaders.delete(leader);
    if (leaders.size === 0) for (const signal of SIGNALS) process.off(signal, passOn);
  });
}

function startLeader(worker: URL) {
  const child = fork(fileURLToPath(moduleBeside('leader')), [worker.href], {
    detached: HAS_GROUPS,
    serialization: 'advanced',
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  if (child.pid !== undefined) track(child, child.pid);
  let job: { resolve(reply: JobReply): void; reject(error: unknown): void } | undefined;
  child.on('message', (reply: LeaderMessage) => ('fault' in reply ? job?.reject(reply.fault) : job?.resolve(reply)));
  const ended = once(child, 'exit').then(
    ([code, signal]) => job?.reject(new Error(`A process that plays games has ended (${signal ?? code}).`)),
    (error) => job?.reject(error),
  );
  const send: Thread['send'] = (request) =>
    new Promise((resolve, reject) => {
      job = { resolve, reject };
      child.send(request, (error) => error && reject(error));
    });
  return { child, ended, send };
}

export function groupOf(worker: URL): Thread {
  let leader: ReturnType<typeof startLeader> | undefined;
  return {
    send(request) {
      if (!leader?.child.connected) leader = startLeader(worker);
      return leader.send(request);
    },
    async close() {
      if (!leader) return;
      const { child, ended } = leader;
      if (child.connected) child.disconnect();
      // A leader that is deep in one of our own bots' thoughts would not hear.
      const timer = setTimeout(() => child.kill('SIGKILL'), 2 * GRACE_MILLISECONDS);
      await ended;
      clearTimeout(timer);
    },
  };
}
