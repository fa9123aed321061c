import type { Card } from './grid.ts';

/** For pictures in the rules. No piece is where any classic card has it, so they give nothing away. */
export const EXAMPLE: Card['cells'] = { A: 'B2', B: 'D3', C: 'A3', D: 'D1', E: 'C4', F: 'B1' };
