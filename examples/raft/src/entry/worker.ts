import { answerJobs } from 'paravent/worker';
import { raft } from '../game.ts';

export default answerJobs(() => raft);
