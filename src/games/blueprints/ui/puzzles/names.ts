import { type LastTurn, solverOf } from '../../puzzles/last-turn.ts';
import { say } from './messages/index.ts';

/** By seat. */
export function namesIn(turn: LastTurn): string[] {
  return turn.sites.map((_, seat) =>
    seat === solverOf(turn) ? say('turn.you') : say('turn.rival', { number: seat + 1 }),
  );
}
