import type { PuzzleKind } from '#engine';
import { bestPlacement } from './best-placement.ts';
import { winningTribute } from './winning-tribute.ts';

export const puzzles: readonly PuzzleKind[] = [bestPlacement, winningTribute];
