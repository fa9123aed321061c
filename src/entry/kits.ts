import type { Kit } from '#print';
import { kit as blueprints } from '../games/blueprints/print/index.ts';
import { kit as borderlords } from '../games/borderlords/print/index.ts';
import { kit as borrowedBlueprint } from '../games/borrowed-blueprint/print/index.ts';

export const kits: readonly Kit[] = [blueprints, borderlords, borrowedBlueprint];
