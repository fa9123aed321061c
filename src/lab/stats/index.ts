/** Sums, estimates and equilibria. */
export { equilibrium, resampledEquilibria } from './equilibrium.ts';
export { estimate, isShare, pairedDifference } from './estimates.ts';
export { addExact, type ExactSums, fromExact, toExact } from './exact-sums.ts';
export { ratings } from './ratings.ts';
export { type Estimate, resampledInterval, winRate } from './statistics.ts';
export { GAMES, type Row, SUMS, Tally, Totals } from './tally.ts';
