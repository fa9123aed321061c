import type { Command } from 'commander';
import type { Product } from './product.ts';

/** The commands that set bots to work. */
export function addAnalysisCommands(_program: Command, _product: Product): void {}
