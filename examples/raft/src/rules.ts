/**
 * Each round, everyone is dealt a crate weighing 1 to 6 that only they see. In turn they load it on the raft or keep it
 * ashore. The raft bears 2, and 2 more for each player. If it floats, each loader wins their crate's weight; if it
 * sinks, each loses it. The next player starts the next round, and the most points after the last one wins.
 */
import { clockOption, dial, Refusal, type Seat } from 'paravent';
import * as z from 'zod';

const choice = z.enum(['load', 'keep']);

export const schemas = {
  options: z.strictObject({
    seconds: clockOption('Turn clock', 20, [10, 20, 40]),
    rounds: dial('Rounds', 4, 1, 12),
  }),
  move: z.strictObject({ type: choice }),
  event: z.discriminatedUnion('type', [
    z.strictObject({ by: z.literal('chance'), type: z.literal('deal'), weight: z.int().min(1).max(6) }),
    z.strictObject({ by: z.int(), type: choice }),
  ]),
};

export type Options = z.infer<typeof schemas.options>;
export type Move = z.infer<typeof schemas.move>;
export type Event = z.infer<typeof schemas.event>;

/** One round, by seat. */
export interface Voyage {
  readonly weights: readonly number[];
  readonly choices: readonly (Move['type'] | null)[];
}

export interface State extends Voyage {
  readonly options: Options;
  readonly sailed: readonly Voyage[];
}

export function start(players: number, options: Options): State {
  return { options, sailed: [], weights: [], choices: Array(players).fill(null) };
}

export function isOver({ sailed, options }: State): boolean {
  return sailed.length === options.rounds;
}

export function isDealt({ weights, choices }: State): boolean {
  return weights.length === choices.length;
}

export function moverOf({ sailed, choices }: State): Seat {
  return (sailed.length + choices.filter(Boolean).length) % choices.length;
}

export function apply(state: State, event: Event): State {
  if (isOver(state)) throw new Refusal('not-now', 'The game is over.');
  if (event.type === 'deal') {
    if (isDealt(state)) throw new Refusal('not-now', 'Everyone has a crate.');
    return { ...state, weights: [...state.weights, event.weight] };
  }
  if (!isDealt(state) || event.by !== moverOf(state)) throw new Refusal('out-of-turn', 'It is not your turn.');
  const choices = state.choices.with(event.by, event.type);
  if (choices.includes(null)) return { ...state, choices };
  return { ...start(choices.length, state.options), sailed: [...state.sailed, { weights: state.weights, choices }] };
}

export function limitFor(players: number): number {
  return 2 + 2 * players;
}

export function cargoOf({ weights, choices }: Voyage): number {
  return weights.reduce((cargo, weight, seat) => cargo + (choices[seat] === 'load' ? weight : 0), 0);
}

export function floats(voyage: Voyage): boolean {
  return cargoOf(voyage) <= limitFor(voyage.choices.length);
}

export function pointsFor(voyage: Voyage, seat: Seat): number {
  if (voyage.choices[seat] === 'keep') return 0;
  return floats(voyage) ? voyage.weights[seat] : -voyage.weights[seat];
}

export function scoresOf({ sailed, choices }: State): number[] {
  return choices.map((_, seat) => sailed.reduce((score, voyage) => score + pointsFor(voyage, seat), 0));
}
