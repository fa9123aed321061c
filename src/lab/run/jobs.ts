import type { Job } from '#jobs';
import { ASK_PROGRAM } from './entrants.ts';
import { JUDGE } from './review.ts';
import { EXPERIMENT_BLOCK } from './run-experiment.ts';
import { SIMULATION_BLOCK } from './simulation.ts';

export const LAB_JOBS: readonly Job[] = [JUDGE, SIMULATION_BLOCK, EXPERIMENT_BLOCK, ASK_PROGRAM];
