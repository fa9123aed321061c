import type { Command } from 'commander';

/** The commands of Borrowed Blueprint. */
export function addClueCommands(_program: Command): void {}
