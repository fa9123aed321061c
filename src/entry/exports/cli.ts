/** `paravent/cli`: the server and the other commands, for games of your own. */
export { type Product, runCli } from '#cli';
