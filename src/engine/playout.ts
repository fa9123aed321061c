import { at } from '../base/lists.ts';
import { type Seed, seeded } from '../base/random.ts';
import { within } from '../base/refusal.ts';
import { type Bot, type Budget, type Decision, READY, USUAL_BUDGET } from './bot.ts';
import { eventsOf, type Game, type GameEvent, type GameMove, type Phase, type Seat } from './game.ts';
import { checkedDecision } from './guest.ts';

/** Stands in for the clock: an open phase ends after each bot has been asked this often. */
const MOST_SWEEPS = 200;

export interface Lineup {
  /** Settled, with every value written out. */
  readonly options: unknown;
  /** By seat. */
  readonly bots: readonly Bot[];
  readonly seed: Seed;
  readonly budget?: Budget;
  /** By seat: the name of a bot that is a user's. Its decisions are checked, so that a fault can be laid at its door. */
  readonly guests?: readonly (string | null)[];
}

/** Plays a whole game between bots. Chance and each seat draw on separate streams, so variants get the same dice. */
export function playOut(game: Game, { options, bots, seed, budget = USUAL_BUDGET, guests }: Lineup) {
  const chance = seeded(seed, 'chance');
  const streams = bots.map((_, seat) => seeded(seed, 'seat', seat));
  const events: GameEvent[] = [];
  let state = game.start(bots.length, options);
  const states = [state];

  function ask(seat: Seat, phase: Phase): Decision<GameMove> {
    const [bot, view, guest] = [at(bots, seat), game.view(state, seat), guests?.[seat]];
    if (!guest) return bot(view, budget, at(streams, seat));
    // A view shares its parts with the state, which a careless bot would change.
    const answer = bot(structuredClone(view), { ...budget }, at(streams, seat));
    return within(`${guest} made an illegal move`, () => checkedDecision(game, state, phase, seat, answer));
  }

  function record(happened: readonly GameEvent[]): void {
    for (const event of happened) {
      state = game.apply(state, event);
      events.push(event);
      states.push(state);
    }
  }

  function playTurn(phase: Phase): void {
    const seat = at(phase.awaits, 0);
    const move = ask(seat, phase);
    record(move ? eventsOf(game, state, seat, move) : game.close(state, [], at(streams, seat)));
  }

  function playSealed(phase: Phase): void {
    const drafts: (GameMove | undefined)[] = [];
    for (const seat of phase.awaits) drafts[seat] = ask(seat, phase) ?? undefined;
    record(game.close(state, drafts, chance));
  }

  function playOpen(phase: Phase): void {
    const waiting = new Set(phase.awaits);
    for (let sweep = 0; sweep < MOST_SWEEPS && waiting.size > 0; sweep++) {
      const before = events.length;
      // A sweep is the few seconds within which a table plays only the first report of a thing.
      const reported = new Set<string>();
      // As at a table, nobody gets a move in after the last "ready".
      for (let seat = 0; seat < bots.length && waiting.size > 0; seat++) {
        const move = ask(seat, phase);
        if (move?.type === READY.type) waiting.delete(seat);
        else if (move && isNews(move, reported)) {
          record(eventsOf(game, state, seat, move));
          if (!isStill(phase)) return;
          if (phase.awaits.includes(seat) && game.handMoves?.includes(move.type)) waiting.add(seat);
        }
      }
      if (events.length === before) break;
    }
    record(game.close(state, [], chance));
  }

  function isNews(move: GameMove, reported: Set<string>): boolean {
    const subject = game.subjectOf?.(move) ?? null;
    if (subject === null) return true;
    if (reported.has(subject)) return false;
    reported.add(subject);
    return true;
  }

  function isStill({ key }: Phase): boolean {
    const next = game.next(state);
    return next.kind === 'phase' && next.key === key;
  }

  for (let next = game.next(state); next.kind !== 'over'; next = game.next(state)) {
    if (next.kind === 'chance') record([game.roll(state, chance)]);
    else if (next.mode === 'turn') playTurn(next);
    else if (next.mode === 'sealed') playSealed(next);
    else playOpen(next);
  }
  return { events, state, states };
}
