import { at, sum } from '#base';
import type { Result, Sides } from './game.ts';

/** What a game was worth to a seat, and so to each of its team-mates. */
export interface Placing {
  /** Rival sides that it finished ahead of, a tie counting half. */
  readonly ahead: number;
  /** 0 in a co-operative game. */
  readonly rivals: number;
  /** First, alone or shared, ahead of at least one rival. */
  readonly hasWon: boolean;
}

/** By seat. Winners are ahead of the rest, who are ranked by score. A game that was ended early is worth nothing. */
export function placings({ over, scores, winners }: Omit<Result, 'detail'>, sides: Sides): Placing[] {
  const rankOf = (seat: number) => (winners.includes(seat) ? Number.POSITIVE_INFINITY : at(scores, seat));
  return scores.map((_, seat) => {
    const own = rankOf(seat);
    const rivals = over ? sides.filter((side) => !side.includes(seat)).map((side) => rankOf(at(side, 0))) : [];
    return {
      ahead: sum(rivals.map((rival) => (own === rival ? 0.5 : Number(own > rival)))),
      rivals: rivals.length,
      hasWon: winners.includes(seat) && rivals.some((rival) => rival < own),
    };
  });
}
