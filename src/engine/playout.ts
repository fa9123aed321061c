/** A whole game between bots, by the same phases as a table's, with no clock to wait for. */
import { at, type Random, type Seed, seeded, type Text, within } from '#base';
import { type Bot, type Budget, citingAnswer, readDecision, USUAL_BUDGET } from './bot.ts';
import type { Game, GameEvent, Seat } from './game.ts';
import { message } from './messages/index.ts';
import {
  begun,
  changed,
  closePhase,
  ECHO_MILLISECONDS,
  hasSomethingToDo,
  type PhaseChange,
  type PhaseState,
  playMove,
  type RunningGame,
  waitingFor,
} from './phases.ts';

/** Stands in for the clock: the bell ends an open phase after each bot has been asked this often. */
const MOST_SWEEPS = 200;

export interface BotGame<Player = Bot> {
  /** Settled, with every value written out. */
  readonly options: unknown;
  /** By seat. */
  readonly bots: readonly Player[];
  readonly seed: Seed;
  readonly budget?: Budget;
  /** By seat: the name of a bot that is a user's. Its decisions are checked, so that a fault can be laid at its door. */
  readonly guests?: readonly (Text | null)[];
  /** By seat: bots that are known to move legally. Trying out their sealed moves would add a quarter to a game's time. */
  readonly trusted?: readonly boolean[];
}

/** A guest that answers in its own time, such as another program. It is given the view itself, and must not change it. */
export interface DistantBot {
  ask(seat: Seat, view: unknown, random: Random): Promise<unknown>;
}

/** Chance and each seat draw on separate streams, so variants get the same dice. */
export function playOut(game: Game, botGame: BotGame) {
  const { running, turns, ask } = begin(game, botGame);
  for (const seat of turns) ask(seat, at(botGame.bots, seat));
  return { events: running.events, state: running.state, states: running.states };
}

/** The same, with bots that may have to be waited for. */
export async function playOutWaiting(game: Game, botGame: BotGame<Bot | DistantBot>) {
  const { running, turns, streams, ask, playGuest } = begin(game, botGame);
  for (const seat of turns) {
    const bot = at(botGame.bots, seat);
    if (typeof bot === 'function') ask(seat, bot);
    else {
      const answer = await bot.ask(seat, game.view(running.state, seat), at(streams, seat));
      citingAnswer(answer, () => playGuest(seat, answer));
    }
  }
  return { events: running.events, state: running.state, states: running.states };
}

function begin(game: Game, { options, bots, seed, budget = USUAL_BUDGET, guests, trusted }: BotGame<unknown>) {
  const running = new Playout(game, game.start(bots.length, options), seeded(seed, 'chance'), trusted);
  const streams = bots.map((_, seat) => seeded(seed, 'seat', seat));

  function playGuest(seat: Seat, answer: unknown): void {
    within(message('bot.illegal', { bot: guests?.[seat] ?? running.nameOf(seat) }), () => {
      const move = readDecision(game, running.progress.phase, answer);
      if (move) playMove(running, seat, move);
    });
  }

  function ask(seat: Seat, bot: Bot): void {
    const view = game.view(running.state, seat);
    if (guests?.[seat]) {
      // A view shares its parts with the state, which a careless bot would change.
      playGuest(seat, bot(structuredClone(view), { ...budget }, at(streams, seat)));
      return;
    }
    const move = bot(view, budget, at(streams, seat));
    if (move) playMove(running, seat, move);
  }

  return { running, turns: seatsToAsk(running, bots.length), streams, ask, playGuest };
}

/** Each bot in turn, until the phase ends or they fall silent and the bell rings; and so on to the game's end. */
function* seatsToAsk(running: Playout, seats: number): Generator<Seat> {
  while (running.phaseKey !== undefined) {
    const { key, mode } = running.progress.phase;
    const isRunning = () => running.phaseKey === key;
    for (let sweep = 0; (mode !== 'open' || sweep < MOST_SWEEPS) && waitingFor(running.progress).length > 0; sweep++) {
      const before = running.events.length;
      running.now += ECHO_MILLISECONDS;
      for (let seat = 0; seat < seats && isRunning(); seat++) {
        if (hasSomethingToDo(running.progress, seat)) yield seat;
      }
      if (!isRunning() || running.events.length === before) break;
    }
    if (isRunning()) closePhase(running);
  }
}

class Playout implements RunningGame {
  readonly game: Game;
  readonly events: GameEvent[] = [];
  /** Before each event, and then the last. */
  readonly states: unknown[];
  readonly trusted: BotGame['trusted'];
  state: unknown;
  now = 0;
  readonly #chance: Random;
  #progress: PhaseState | null = null;

  constructor(game: Game, state: unknown, chance: Random, trusted: BotGame['trusted']) {
    this.game = game;
    this.trusted = trusted;
    this.state = state;
    this.states = [state];
    this.#chance = chance;
    this.record([]);
  }

  get progress(): PhaseState {
    if (!this.#progress) throw new Error('The game is over.');
    return this.#progress;
  }

  /** `undefined` once the game is over. */
  get phaseKey(): string | undefined {
    return this.#progress?.phase.key;
  }

  nameOf(seat: Seat): Text {
    return message('seat', { seat });
  }

  random(): Random {
    return this.#chance;
  }

  add(change: PhaseChange): void {
    this.#progress = changed(this.progress, change);
  }

  record(events: readonly GameEvent[]): void {
    for (const event of events) this.#apply(event);
    let next = this.game.next(this.state);
    for (; next.kind === 'chance'; next = this.game.next(this.state)) {
      this.#apply(this.game.roll(this.state, this.#chance));
    }
    if (next.kind === 'over') this.#progress = null;
    else if (next.key !== this.phaseKey) this.#progress = begun(next);
  }

  #apply(event: GameEvent): void {
    this.state = this.game.apply(this.state, event);
    this.events.push(event);
    this.states.push(this.state);
  }
}
