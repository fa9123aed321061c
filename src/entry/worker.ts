import { findGame } from '#engine';
import { answerJobs } from './answer-jobs.ts';
import { games } from './games.ts';

export default answerJobs((id) => findGame(games, id));
