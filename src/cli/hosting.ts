import type { Command } from 'commander';
import type { Product } from './product.ts';

/** The commands for running a server. */
export function addHostingCommands(_program: Command, _product: Product): void {}
