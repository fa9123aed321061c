export { blueprints } from './described.ts';
export { formatBuilding, parseBuilding } from './rules/building.ts';
export type { Event, Move } from './rules/events.ts';
export { legalMoves } from './rules/moves.ts';
export type { Options } from './rules/options.ts';
export { score } from './rules/scoring.ts';
export type { View } from './rules/view.ts';
