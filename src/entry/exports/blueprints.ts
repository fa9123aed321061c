/** `paravent/blueprints`: the rules, with their bots and coach. */
export { formatBuilding, parseBuilding } from '../../games/blueprints/building.ts';
export type { Event, Move } from '../../games/blueprints/events.ts';
export { blueprints } from '../../games/blueprints/game.ts';
export { legalMoves } from '../../games/blueprints/moves.ts';
export type { Options } from '../../games/blueprints/options.ts';
export { score } from '../../games/blueprints/scoring.ts';
export type { View } from '../../games/blueprints/view.ts';
