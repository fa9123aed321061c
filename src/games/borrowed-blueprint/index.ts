export { borrowedBlueprint } from './described.ts';
export type { Event, Move } from './rules/events.ts';
export type { Options } from './rules/options.ts';
export type { View } from './rules/view.ts';
