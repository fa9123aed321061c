/** Bots that are programs of their own, in any language: `exec:COMMAND`. */
export { type BotTimeFlags, botTimeFlag, hasPrograms, isProgram, programOf, splitBots } from './command.ts';
export { groupOf } from './group.ts';
