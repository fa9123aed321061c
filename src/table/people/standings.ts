import { at } from '#base';
import { placings } from '#engine';
import type { Outcome } from '../state/index.ts';

export interface Standing {
  /** The id of a person, or of a bot. */
  readonly person: number;
  readonly name: string;
  readonly played: number;
  readonly wins: number;
  /** For each match, 100 × the share of rival sides that they finished ahead of. */
  readonly points: number;
}

/** Thirds must add up to equal totals in any order. */
const PRECISION = 1e9;

/** For everybody who has been credited with a match that was played out, best first. */
export function standingsOf(outcomes: readonly Outcome[]): Standing[] {
  const rows = new Map<number, Standing>();
  for (const { result, sides, credited } of outcomes.filter((outcome) => outcome.result.over)) {
    for (const [seat, { ahead, rivals, hasWon }] of placings(result, sides).entries()) {
      const { id: person, name } = at(credited, seat);
      // Somebody who had two seats in turn counts once.
      if (credited.findIndex(({ id }) => id === person) < seat) continue;
      const { played, wins, points } = rows.get(person) ?? { played: 0, wins: 0, points: 0 };
      const gained = rivals === 0 ? 0 : (100 * ahead) / rivals;
      rows.set(person, { person, name, played: played + 1, wins: wins + Number(hasWon), points: points + gained });
    }
  }
  return [...rows.values()]
    .map((row) => ({ ...row, points: Math.round(row.points * PRECISION) / PRECISION }))
    .sort((one, other) => other.points - one.points || other.wins - one.wins);
}
