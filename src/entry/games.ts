import type { Game } from '#engine';
import { blueprints } from '../games/blueprints/index.ts';
import { borderlords } from '../games/borderlords/index.ts';
import { borrowedBlueprint } from '../games/borrowed-blueprint/index.ts';

export const games: readonly Game[] = [blueprints, borderlords, borrowedBlueprint];
