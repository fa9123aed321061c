/** Work for threads, and the one pool that queues it. */
export { BOT_JOBS, HINT, type Hint, type Question, THINK, think } from './bots.ts';
export { answerer, type Job, type JobReply, type JobRequest, type LoadGame } from './job.ts';
export { Pool, type Thread } from './pool.ts';
export { DRAW_PUZZLE } from './puzzles.ts';
