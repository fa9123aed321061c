/** The process that `group.ts` starts. It answers jobs with the worker that it is given. */
import { setTimeout } from 'node:timers/promises';
import { at } from '#base';
import type { JobReply, JobRequest } from '#jobs';
import { endPrograms } from './child.ts';
import { GRACE_MILLISECONDS, killGroup, type LeaderMessage } from './group.ts';

const worker: Promise<{ default(request: JobRequest): Promise<JobReply> }> = import(at(process.argv, 2));

process.on('message', async (request: JobRequest) => {
  const reply: LeaderMessage = await (await worker).default(request).catch((fault) => ({ fault }));
  // The run may have stopped meanwhile, and then nobody wants to know.
  process.send?.(reply, undefined, undefined, () => {});
});

// This comes however the command ends, even when it is killed outright.
process.on('disconnect', async () => {
  await Promise.race([endPrograms(), setTimeout(GRACE_MILLISECONDS)]);
  killGroup(process.pid);
});
