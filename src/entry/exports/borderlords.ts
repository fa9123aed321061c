/** `paravent/borderlords`: the rules, with their bots and coach. */
export type { Event, Move } from '../../games/borderlords/events.ts';
export { borderlords } from '../../games/borderlords/game.ts';
export type { Options } from '../../games/borderlords/options.ts';
export { RESOURCES, TRIBES } from '../../games/borderlords/parts.ts';
export type { View } from '../../games/borderlords/view.ts';
