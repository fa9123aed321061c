/** Playing many games, in threads. */
export type { Run, Shard } from './blocks.ts';
export { COMMON_MEASURES, measurer, measureScores, speller } from './common-measures.ts';
export { ASK_PROGRAM, type BotModules, type Program, type ProgramRunner } from './entrants.ts';
export {
  argumentsFor,
  assignments,
  type Experiment,
  MOST_VARIANTS,
  unplayedOptions,
  unusualOptions,
  usualBot,
  usualPlayers,
  type Variant,
  variantName,
  variantOf,
  variantsOf,
} from './experiment.ts';
export { LAB_JOBS } from './jobs.ts';
export {
  type Choice,
  choicesIn,
  judgeChoice,
  mistakesOf,
  type Review,
  type ReviewedDecision,
  review,
  type Verdict,
} from './review.ts';
export { gamesInRoundRobin, type RoundRobin, roundRobin } from './round-robin.ts';
export { duelLabel, runExperiment, SKILL, STRATEGIES } from './run-experiment.ts';
export { formatShard, MOST_SHARDS, ShardMerger } from './shards.ts';
export { type Simulation, simulate } from './simulation.ts';
