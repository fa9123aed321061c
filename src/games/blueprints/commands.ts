import type { Command } from 'commander';

/** The commands of Blueprints. */
export function addBlueprintsCommands(_program: Command): void {}
