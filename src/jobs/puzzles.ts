import { drawPuzzle, type Puzzle, type PuzzleRequest } from '#engine';
import type { Job, JobInput } from './job.ts';

export const DRAW_PUZZLE: Job<JobInput & PuzzleRequest, Puzzle> = { name: 'draw-puzzle', work: drawPuzzle };
