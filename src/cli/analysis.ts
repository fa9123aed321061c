import type { Command } from 'commander';
import { addLabCommands } from './lab.ts';
import type { Product } from './product.ts';
import { addReviewCommand } from './review.ts';
import { addSimulateCommand } from './simulate.ts';

/** The commands that set bots to work. */
export function addAnalysisCommands(program: Command, product: Product): void {
  addReviewCommand(program, product);
  addSimulateCommand(program, product);
  addLabCommands(program, product);
}
