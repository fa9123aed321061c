/** `paravent/borrowed-blueprint`: the rules, with their referee and bots. */

export {
  borrowedBlueprint,
  type Event,
  type Move,
  type Options,
  type View,
} from '../../games/borrowed-blueprint/index.ts';
