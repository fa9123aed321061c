import { findGame } from 'paravent';
import { answerJobs } from 'paravent/worker';
import { games } from './games.ts';

export default answerJobs((id) => findGame(games, id));
