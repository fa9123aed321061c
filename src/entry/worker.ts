import { findGame } from '../engine/game.ts';
import { answerJobs } from './answer-jobs.ts';
import { games } from './games.ts';

export default answerJobs((id) => findGame(games, id));
