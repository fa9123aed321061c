import { type Bot, type Budget, type Decision, READY, USUAL_BUDGET } from './bot.ts';
import { eventsOf, type Game, type GameEvent, type GameMove, type Phase, type Seat } from './game.ts';
import { at } from './lists.ts';
import { type Seed, seeded } from './random.ts';

/** Stands in for the clock: an open phase ends after each bot has been asked this often. */
const MOST_SWEEPS = 200;

export interface Lineup {
  /** Settled, with every value written out. */
  readonly options: unknown;
  /** By seat. */
  readonly bots: readonly Bot[];
  readonly seed: Seed;
  readonly budget?: Budget;
  /** Sees each decision before it is played, and may throw. */
  vet?(state: unknown, seat: Seat, decision: Decision<GameMove>): void;
}

/** Plays a whole game between bots. Chance and each seat draw on separate streams, so variants get the same dice. */
export function playOut(game: Game, { options, bots, seed, budget = USUAL_BUDGET, vet }: Lineup) {
  const chance = seeded(seed, 'chance');
  const streams = bots.map((_, seat) => seeded(seed, 'seat', seat));
  const events: GameEvent[] = [];
  let state = game.start(bots.length, options);
  const states = [state];

  function ask(seat: Seat): Decision<GameMove> {
    const decision = at(bots, seat)(game.view(state, seat), budget, at(streams, seat));
    vet?.(state, seat, decision);
    return decision;
  }

  function record(happened: readonly GameEvent[]): void {
    for (const event of happened) {
      state = game.apply(state, event);
      events.push(event);
      states.push(state);
    }
  }

  function playTurn(seat: Seat): void {
    const move = ask(seat);
    record(move ? eventsOf(game, state, seat, move) : game.close(state, [], at(streams, seat)));
  }

  function playSealed({ awaits }: Phase): void {
    const drafts: (GameMove | undefined)[] = [];
    for (const seat of awaits) drafts[seat] = ask(seat) ?? undefined;
    record(game.close(state, drafts, chance));
  }

  function playOpen({ awaits }: Phase): void {
    const waiting = new Set(awaits);
    for (let sweep = 0; sweep < MOST_SWEEPS && waiting.size > 0; sweep++) {
      const before = events.length;
      for (let seat = 0; seat < bots.length; seat++) {
        const move = ask(seat);
        if (move?.type === READY.type) waiting.delete(seat);
        else if (move) {
          record(eventsOf(game, state, seat, move));
          if (awaits.includes(seat) && game.handMoves?.includes(move.type)) waiting.add(seat);
        }
      }
      if (events.length === before) break;
    }
    record(game.close(state, [], chance));
  }

  for (let next = game.next(state); next.kind !== 'over'; next = game.next(state)) {
    if (next.kind === 'chance') record([game.roll(state, chance)]);
    else if (next.mode === 'turn') playTurn(at(next.awaits, 0));
    else if (next.mode === 'sealed') playSealed(next);
    else playOpen(next);
  }
  return { events, state, states };
}
