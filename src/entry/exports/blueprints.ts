/** `paravent/blueprints`: the rules, with their bots and coach. */

export {
  blueprints,
  type Event,
  formatBuilding,
  legalMoves,
  type Move,
  type Options,
  parseBuilding,
  score,
  type View,
} from '../../games/blueprints/index.ts';
