export { borderlords } from './described.ts';
export type { Event, Move } from './rules/events.ts';
export type { Options } from './rules/options.ts';
export { RESOURCES, TRIBES } from './rules/pieces.ts';
export type { View } from './rules/view.ts';
