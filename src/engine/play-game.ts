import type { Seed } from '#base';
import { type Bot, findBot } from './bot.ts';
import { type Game, type GameEvent, type GameMove, parseOptions, settleOptions } from './game.ts';
import { message } from './messages/index.ts';
import { playOut } from './playout.ts';
import { RECORD_FORMAT, type Replay } from './record.ts';

interface Setup<Options, View, Move> {
  /** By seat: one of the game's levels, or a bot of your own. */
  readonly bots: readonly (string | Bot<View, Move>)[];
  /** Any that is left out gets its default. */
  readonly options?: Partial<Options>;
  readonly seed?: Seed;
}

/** Plays one whole game between bots. The same seed gives the same game. */
export function playGame<Options, State, Move extends GameMove, Event extends GameEvent, View>(
  game: Game<Options, State, Move, Event, View>,
  { bots, options: chosen = {}, seed = 0 }: Setup<Options, View, Move>,
): Replay {
  const options = settleOptions(game, parseOptions(game, chosen), { players: bots.length, hasBots: true });
  const playing = bots.map((bot) => (typeof bot === 'string' ? findBot(game, bot).play : (bot as Bot)));
  const guests = bots.map((bot, seat) => (typeof bot === 'string' ? null : message('bot.inSeat', { seat })));
  const { events, states } = playOut(game, { options, bots: playing, guests, seed });
  const players = bots.map((_, seat) => `Seat ${seat}`);
  return { game, record: { format: RECORD_FORMAT, game: game.id, players, options, events }, states };
}
