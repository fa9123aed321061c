import { at, firstHighest, highest, pick, range } from '#base';
import type { Grade, PuzzleKind } from '#engine';
import {
  answerTo,
  dealLastTurn,
  diceAmong,
  type Finish,
  formatTurn,
  type LastMove,
  type LastTurnPuzzle,
  type Outcome,
  outcomesOf,
  play,
  readTurn,
  solverOf,
  writeTurn,
} from './last-turn.ts';

/** Just one die in the pool takes the top award. */
export interface LastDie extends LastTurnPuzzle {
  readonly kind: 'last-die';
}

/** How far behind the leader the other rivals may be. */
const FIELD = 6;

const takesAward = ({ reveal }: Outcome) => reveal.ranking[0] === solverOf(reveal);

export const lastDieKind: PuzzleKind<LastDie, LastMove> = {
  kind: 'last-die',

  draw(random, wanted) {
    const rivals = pick([1, 2, 3], random);
    const turn = dealLastTurn(rivals + 1, random, (finishes, demand) => {
      const leading = highest(finishes, ({ points }) => points);
      const most = at(leading, 0).points;
      const isShared = diceAmong(leading) > 1;
      if (wanted && isShared !== (wanted === 'hard')) return null;
      // Where several dice score most, only a tie-break can part them.
      const strongest = highest(leading, ({ die }) => demand.toReversed().indexOf(die.material));
      if (diceAmong(strongest) > 1 || obviousAmong(finishes).some((move) => strongest.includes(move))) return null;
      return range(rivals).map((rival) => [most - (rival > 0 ? FIELD : Number(!isShared)), most]);
    });
    if (!turn) return null;
    const outcomes = outcomesOf(turn);
    const winning = outcomes.filter(takesAward);
    if (diceAmong(winning) !== 1 || obviousAmong(outcomes).some(takesAward)) return null;
    const best = firstHighest(winning, ({ points }) => points);
    return { kind: 'last-die', ...writeTurn(turn, best), grade: gradeOf(best, outcomes) };
  },

  mark(puzzle, move) {
    const turn = readTurn(puzzle);
    const outcome = play(turn, move);
    return { isSolved: takesAward(outcome), score: outcome.points, best: play(turn, answerTo(puzzle)).points };
  },

  format: (puzzle) => formatTurn(puzzle, 'Which die takes the top award?'),
};

/** The highest die that fits, where it scores most. There may be several. */
export function obviousAmong<Move extends Finish>(moves: readonly Move[]): Move[] {
  const highestDice = highest(moves, ({ die }) => die.value);
  return highest(highestDice, ({ points }) => points);
}

/** Easy wins on points, and medium on a tie-break. In a hard one, another die scores as much and loses that tie. */
function gradeOf({ die, points, reveal }: Outcome, outcomes: readonly Outcome[]): Grade {
  if (outcomes.some((other) => other.die !== die && other.points === points)) return 'hard';
  return reveal.scores.filter(({ total }) => total === points).length > 1 ? 'medium' : 'easy';
}
