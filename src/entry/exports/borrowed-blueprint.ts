/** `paravent/borrowed-blueprint`: the rules, with their referee and bots. */

export { borrowedBlueprint } from '../../games/borrowed-blueprint/game.ts';
export type { Event, Move } from '../../games/borrowed-blueprint/rules/events.ts';
export type { Options } from '../../games/borrowed-blueprint/rules/options.ts';
export type { View } from '../../games/borrowed-blueprint/rules/view.ts';
