/** `paravent/borderlords`: the rules, with their bots and coach. */

export {
  borderlords,
  type Event,
  type Move,
  type Options,
  RESOURCES,
  TRIBES,
  type View,
} from '../../games/borderlords/index.ts';
