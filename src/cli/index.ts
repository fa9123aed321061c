/** The command line. */
export type { Product } from './product.ts';
export { runCli } from './program.ts';
