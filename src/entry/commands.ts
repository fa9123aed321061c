import type { Product } from '#cli';
import { addBlueprintsCommands } from '../games/blueprints/commands.ts';
import { addClueCommands } from '../games/borrowed-blueprint/commands.ts';

export const commands: NonNullable<Product['commands']> = [addBlueprintsCommands, addClueCommands];
