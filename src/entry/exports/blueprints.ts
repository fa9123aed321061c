/** `paravent/blueprints`: the rules, with their bots and coach. */

export { blueprints } from '../../games/blueprints/game.ts';
export { formatBuilding, parseBuilding } from '../../games/blueprints/rules/building.ts';
export type { Event, Move } from '../../games/blueprints/rules/events.ts';
export { legalMoves } from '../../games/blueprints/rules/moves.ts';
export type { Options } from '../../games/blueprints/rules/options.ts';
export { score } from '../../games/blueprints/rules/scoring.ts';
export type { View } from '../../games/blueprints/rules/view.ts';
