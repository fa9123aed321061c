import { at, firstHighest, highest, pick, range } from '#base';
import { GRADES, type PuzzleKind } from '#engine';
import { prizesClaimed } from '../rules/scoring.ts';
import {
  answerTo,
  dealLastTurn,
  diceAmong,
  type Finish,
  formatTurn,
  type LastMove,
  type LastTurnPuzzle,
  outcomesOf,
  play,
  readTurn,
  writeTurn,
} from './last-turn.ts';

/** Just one die wins most victory points, and the moves that score most building points don't. */
export interface MostVictory extends LastTurnPuzzle {
  readonly kind: 'most-victory';
}

/** How far from the solver's best building a rival's may be. */
const FIELD = 6;

const prizesOf = ({ site }: Finish) => prizesClaimed(site.building).length;

/** The moves that score most building points. */
export function greediestAmong<Move extends Finish>(moves: readonly Move[]): Move[] {
  return highest(moves, ({ points }) => points);
}

export const mostVictoryKind: PuzzleKind<MostVictory, LastMove> = {
  kind: 'most-victory',

  draw(random, grade = pick(GRADES, random)) {
    // Each rival is one more building to weigh, and one more award in play.
    const rivals = GRADES.indexOf(grade) + 1;
    const turn = dealLastTurn(rivals + 1, random, (finishes) => {
      const greediest = greediestAmong(finishes);
      const most = at(greediest, 0).points;
      const isPrizeMissed = Math.max(...finishes.map(prizesOf)) > Math.max(...greediest.map(prizesOf));
      return isPrizeMissed ? range(rivals).map(() => [most - FIELD, most + FIELD]) : null;
    });
    if (!turn) return null;
    const outcomes = outcomesOf(turn);
    const winning = highest(outcomes, ({ victoryPoints }) => victoryPoints);
    const isObvious = greediestAmong(outcomes).some((outcome) => winning.includes(outcome));
    if (isObvious || diceAmong(winning) > 1) return null;
    const best = firstHighest(winning, ({ points }) => points);
    return { kind: 'most-victory', ...writeTurn(turn, best), grade };
  },

  mark(puzzle, move) {
    const turn = readTurn(puzzle);
    const [score, best] = [play(turn, move).victoryPoints, play(turn, answerTo(puzzle)).victoryPoints];
    return { isSolved: score === best, score, best };
  },

  format: (puzzle) => formatTurn(puzzle, 'Which die wins most victory points?'),
};
