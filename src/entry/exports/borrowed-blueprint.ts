/** `paravent/borrowed-blueprint`: the rules, with their referee and bots. */
export type { Event, Move } from '../../games/borrowed-blueprint/events.ts';
export { borrowedBlueprint } from '../../games/borrowed-blueprint/game.ts';
export type { Options } from '../../games/borrowed-blueprint/options.ts';
export type { View } from '../../games/borrowed-blueprint/view.ts';
