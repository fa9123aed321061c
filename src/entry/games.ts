import type { Game } from '../engine/game.ts';
import { blueprints } from '../games/blueprints/game.ts';
import { borderlords } from '../games/borderlords/game.ts';
import { borrowedBlueprint } from '../games/borrowed-blueprint/game.ts';

export const games: readonly Game[] = [blueprints, borderlords, borrowedBlueprint];
