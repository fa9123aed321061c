import { answerer, BOT_JOBS, DRAW_PUZZLE, type LoadGame } from '#jobs';
import { LAB_JOBS } from '#lab';

/** Answers every job that the server, the command line or the app may send to a worker. */
export function answerJobs(loadGame: LoadGame) {
  return answerer([...BOT_JOBS, ...LAB_JOBS, DRAW_PUZZLE], loadGame);
}
