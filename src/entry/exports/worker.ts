/** `paravent/worker`: where bots think and the lab plays, on Node. */
export { answerJobs } from '../answer-jobs.ts';
