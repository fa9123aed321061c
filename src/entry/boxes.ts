import type { Box } from '#ui';
import { box as blueprints } from '../games/blueprints/ui/index.ts';
import { box as borderlords } from '../games/borderlords/ui/index.ts';
import { box as borrowedBlueprint } from '../games/borrowed-blueprint/ui/index.ts';

export const boxes: readonly Box[] = [blueprints, borderlords, borrowedBlueprint];
