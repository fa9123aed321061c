import type { PuzzleScreens } from '#ui';
import { placementScreens } from './placement.tsx';
import { tributeScreens } from './tribute.tsx';

export const screens: readonly PuzzleScreens[] = [placementScreens, tributeScreens];
