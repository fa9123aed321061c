import { kit as blueprints } from '../games/blueprints/print/kit.ts';
import { kit as borderlords } from '../games/borderlords/print/kit.ts';
import { kit as borrowedBlueprint } from '../games/borrowed-blueprint/print/kit.ts';
import type { Kit } from '../print/kit.ts';

export const kits: readonly Kit[] = [blueprints, borderlords, borrowedBlueprint];
