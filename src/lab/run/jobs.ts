import type { Job } from '#jobs';
import { JUDGE } from './review.ts';
import { EXPERIMENT_BLOCK } from './run-experiment.ts';
import { SIMULATION_BLOCK } from './simulation.ts';

export const LAB_JOBS: readonly Job[] = [JUDGE, SIMULATION_BLOCK, EXPERIMENT_BLOCK];
