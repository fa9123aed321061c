import type { PuzzleScreens } from '#ui';
import { fewestScreens } from './fewest.tsx';
import { layoutScreens } from './layout.tsx';

export const screens: readonly PuzzleScreens[] = [layoutScreens, fewestScreens];
