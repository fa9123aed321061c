import { box as blueprints } from '../games/blueprints/ui/box/box.tsx';
import { box as borderlords } from '../games/borderlords/ui/box/box.tsx';
import { box as borrowedBlueprint } from '../games/borrowed-blueprint/ui/box/box.tsx';
import type { Box } from '../ui/room.ts';

export const boxes: readonly Box[] = [blueprints, borderlords, borrowedBlueprint];
