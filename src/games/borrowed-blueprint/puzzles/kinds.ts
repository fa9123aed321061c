import type { PuzzleKind } from '#engine';
import { fewestClues } from './fewest-clues.ts';
import { onlyLayout } from './only-layout.ts';

export const puzzles: readonly PuzzleKind[] = [onlyLayout, fewestClues];
