import { at } from '#base';
import { placings } from '#engine';
import { heatsOf, type Match, type Outcome, type TableState, withId } from '../state/index.ts';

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
    .map((row) => ({ ...row, points: exact(row.points) }))
    .sort((one, other) => other.points - one.points || other.wins - one.wins);
}

/** People's rows alone, under the names that they have now. */
export function ofPeople({ people }: TableState, standings: readonly Standing[]): Standing[] {
  return standings.flatMap((standing) => {
    const person = withId(people, standing.person);
    return person ? { ...standing, name: person.name } : [];
  });
}

export interface EveningStanding extends Standing {
  /** From 1. Equals share one. */
  readonly place: number;
  /** Before the latest heat, if they had finished a match by then. */
  readonly formerPlace: number | null;
  /** Points from the latest heat. */
  readonly gained: number;
}

export function eveningStandings(table: TableState): EveningStanding[] {
  function placed(heats: readonly (readonly Match[])[]): (Standing & { place: number })[] {
    const rows = ofPeople(table, standingsOf(heats.flat().flatMap(({ outcome }) => outcome ?? [])));
    const placeOf = ({ points, wins }: Standing) =>
      rows.findIndex((row) => row.points === points && row.wins === wins) + 1;
    return rows.map((row) => ({ ...row, place: placeOf(row) }));
  }
  const heats = heatsOf(table).slice(table.evening.after);
  const before = placed(heats.slice(0, -1));
  return placed(heats).map((row) => {
    const former = before.find(({ person }) => person === row.person);
    return { ...row, formerPlace: former?.place ?? null, gained: exact(row.points - (former?.points ?? 0)) };
  });
}

function exact(points: number): number {
  return Math.round(points * PRECISION) / PRECISION;
}
