/** `paravent/commands`: our games' own commands, such as `score`, for `runCli`. */
export { commands } from '../commands.ts';
