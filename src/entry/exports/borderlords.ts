/** `paravent/borderlords`: the rules, with their bots and coach. */

export { borderlords } from '../../games/borderlords/game.ts';
export type { Event, Move } from '../../games/borderlords/rules/events.ts';
export type { Options } from '../../games/borderlords/rules/options.ts';
export { RESOURCES, TRIBES } from '../../games/borderlords/rules/pieces.ts';
export type { View } from '../../games/borderlords/rules/view.ts';
