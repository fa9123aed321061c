import type { PuzzleKind } from '#engine';
import { bestBuildingKind } from './best-building.ts';
import { lastDieKind } from './last-die.ts';
import { mostVictoryKind } from './most-victory.ts';

/** All are played by the standard rules. */
export const puzzles: readonly PuzzleKind[] = [bestBuildingKind, lastDieKind, mostVictoryKind];
