/** `paravent/app-worker`: where bots think and the lab plays, in a browser. */
import '../../web/no-eval.ts';

export { serveJobs } from '../serve-jobs.ts';
