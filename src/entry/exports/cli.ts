/** `paravent/cli`: the server and the other commands, for games of your own. */
export type { Product } from '../../cli/product.ts';
export { runCli } from '../../cli/program.ts';
