import { at, Refusal, seeded, type Text } from '#base';
import { type Coach, type Game, type GameMove, type Replay, type Seat, USUAL_BUDGET } from '#engine';
import type { Pool } from '#jobs';
import { eachInParallel, type Run } from './blocks.ts';
import { message } from './messages/index.ts';

/** A smaller loss is not worth a player's attention, however sure of it the coach is. */
const SMALLEST_MISTAKE = 0.02;

/** One move beside the coach's. Chances are of winning, from 0 to 1, on what the player knew. */
export interface Verdict {
  readonly move: GameMove;
  readonly words: Text;
  readonly chance: number;
  readonly best: { readonly move: GameMove; readonly words: Text; readonly reason: Text; readonly chance: number };
  readonly cost: number;
  /** Half the width of the cost's 95% interval. */
  readonly noise: number;
  readonly mistake: boolean;
}

/** A player's move, and where in a record it was made. */
export interface Choice {
  readonly move: GameMove;
  /** From 1. */
  readonly event: number;
  readonly seat: Seat;
  /** How many events had happened when the player had to decide. */
  readonly after: number;
}

export interface ReviewedDecision extends Choice, Verdict {}

export interface Review {
  readonly game: string;
  readonly players: readonly string[];
  readonly winners: readonly Seat[];
  readonly decisions: readonly ReviewedDecision[];
}

interface MoveToJudge {
  readonly game: string;
  readonly view: unknown;
  readonly move: GameMove;
  readonly seed: number;
}

/** Of one seat's moves, or else of everyone's. */
export async function review(replayed: Replay, run: Run, only?: Seat): Promise<Review> {
  const { game, record, states } = replayed;
  coachOf(game);
  const choices = choicesIn(replayed).filter(({ seat }) => seat === (only ?? seat));
  const decisions: ReviewedDecision[] = [];
  await eachInParallel(choices.length, run, async (index) => {
    const { move, ...place } = at(choices, index);
    decisions[index] = { ...place, ...(await judgeChoice(replayed, { move, ...place }, run.pool)) };
  });
  return { game: game.id, players: record.players, winners: game.result(states.at(-1)).winners, decisions };
}

/** Any move for one event is weighed on the same guesses and dice. */
export function judgeChoice(
  { game, states }: Replay,
  { event, seat, after, move }: Choice,
  pool: Pool,
): Promise<Verdict> {
  return pool.run(JUDGE, { game: game.id, view: game.view(states[after], seat), move, seed: event });
}

/** Sealed moves are recorded one after another, but were all chosen when their phase began. */
export function choicesIn({ game, record, states }: Replay): Choice[] {
  const phases = states.map((state) => game.next(state)).map((next) => (next.kind === 'phase' ? next : null));
  return record.events.flatMap(({ by: seat, ...move }, index) => {
    if (typeof seat !== 'number') return [];
    const phase = phases[index];
    const after = phase?.mode === 'sealed' ? phases.findIndex((other) => other?.key === phase.key) : index;
    return [{ event: index + 1, seat, after, move }];
  });
}

export const JUDGE = { name: 'judge', work: judge };

function judge(game: Game, { view, move, seed }: MoveToJudge): Verdict {
  const coach = coachOf(game);
  const { chance, best, bestChance, noise } = coach.appraise(view, move, USUAL_BUDGET, seeded('review', seed));
  const cost = Math.max(0, bestChance - chance);
  return {
    move,
    words: coach.describe(view, move),
    chance,
    best: {
      move: best,
      words: coach.describe(view, best),
      reason: coach.explain(view, best),
      chance: bestChance,
    },
    cost,
    noise,
    mistake: cost > noise && cost >= SMALLEST_MISTAKE,
  };
}

function coachOf({ coach, title }: Game): Coach<unknown, GameMove> {
  if (coach) return coach;
  throw new Refusal('no-coach', message('review.noCoach', { game: title }));
}

/** A seat's mistakes, costliest first. */
export function mistakesOf({ decisions }: Review, seat: Seat): ReviewedDecision[] {
  return decisions.filter((decision) => decision.seat === seat && decision.mistake).sort((a, b) => b.cost - a.cost);
}
