import { at, type Random, range, seeded, sum } from '#base';
import { solve } from './solve.ts';
import { type Estimate, Z } from './statistics.ts';

/** What the row's strategy wins when everyone else plays the column's. */
type Table = readonly (readonly number[])[];

const RESAMPLES = 200;
/** Exact ties would leave some equations with no single solution, so each entry is shaken by this much. */
const SHAKE = 1e-7;
const TOLERANCE = 1e-11;

/** A mix against which no strategy does better than the mix itself. Of several, one with the fewest strategies. */
export function equilibrium(exact: Table): number[] {
  const random = seeded('equilibrium');
  const table = exact.map((row) => row.map((wins) => wins + SHAKE * random.fraction()));
  for (let size = 1; size <= table.length; size++) {
    for (const support of subsets(table.length, size)) {
      const mix = levellingMix(table, support);
      const payoffs = table.map((row) => sum(row.map((wins, column) => wins * at(mix, column))));
      const level = at(payoffs, at(support, 0));
      if (mix.every((share) => share >= 0) && payoffs.every((payoff) => payoff <= level + TOLERANCE)) return mix;
    }
  }
  throw new Error('Every table has an equilibrium, but none was found.');
}

function* subsets(count: number, size: number): Generator<number[]> {
  if (size === 0) return yield [];
  for (let last = size - 1; last < count; last++) for (const rest of subsets(last, size - 1)) yield [...rest, last];
}

/** The mix of these strategies against which they all do equally well. It may have negative shares. */
function levellingMix(table: Table, support: readonly number[]): number[] {
  const first = at(table, at(support, 0));
  const asFirst = (row: number) => [...support.map((column) => at(at(table, row), column) - at(first, column)), 0];
  const shares = solve([[...support.map(() => 1), 1], ...support.slice(1).map(asFirst)]);
  return table.map((_, strategy) => shares[support.indexOf(strategy)] ?? 0);
}

/** The equilibria of tables that the same games could as well have given. */
export function resampledEquilibria(table: readonly (readonly Estimate[])[], sides: number, random: Random) {
  return range(RESAMPLES).map(() => {
    const drawn = table.map((row) =>
      row.map(({ value, low, high }) => value + (normal(random) * (high - low)) / 2 / Z),
    );
    // With two sides the table's halves come from the same games: what one wins, the other loses.
    const mirrored = (wins: number, row: number, column: number) =>
      sides === 2 && row > column ? 1 - at(at(drawn, column), row) : wins;
    return equilibrium(drawn.map((cells, row) => cells.map((wins, column) => mirrored(wins, row, column))));
  });
}

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}
