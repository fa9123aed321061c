import { Refusal } from '../../base/refusal.ts';
import type { Decision } from '../../engine/bot.ts';
import type { GameMove } from '../../engine/game.ts';
import type { Question } from '../../jobs/bots.ts';
import type { Entry } from '../log/entries.ts';
import { foldAll, type StoredEntry } from '../log/read.ts';
import { Step, type TableConfig } from '../log/step.ts';
import {
  appointStandIn,
  HOST_MISSED_AFTER_MILLISECONDS,
  isOwnerBack,
  newlyLive,
  noteLive,
  restoreOwner,
  successor,
} from '../people/hosts.ts';
import { type BotTurn, botTurnIfDue, playBotTurn, playForFailedBot } from '../play/bots.ts';
import { keepTime, type Outage, timeLost } from '../play/clock.ts';
import { playsOf } from '../play/play.ts';
import type { Key } from '../state/person.ts';
import { type TableState, wakeTime } from '../state/table.ts';

const BOT_TRIES = 3;
const RETRY_MILLISECONDS = 1000;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** One table's steps, numbered from 0. Other processes may append to it too. */
export interface Log {
  read(from: number): Promise<readonly (readonly StoredEntry[])[]>;
  /** Stores a step durably, or answers `false` if its number is taken. `table` is the state that it leads to. */
  append(sequence: number, entries: readonly Entry[], table: TableState): Promise<boolean>;
}

export interface Time {
  now(): number;
  /** Calls back once, and returns a way to cancel. */
  after(milliseconds: number, callback: () => void): () => void;
}

export const realTime: Time = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, Math.min(milliseconds, LONGEST_TIMER_MILLISECONDS));
    return () => clearTimeout(timer);
  },
};

/** All that a liveTable has of the world. */
export interface TableDeps extends TableConfig {
  readonly time: Time;
  /** The latest time at which players could not be heard. */
  lastOutage(): Outage | null;
  think(question: Question): Promise<Decision<GameMove>>;
  /** Hears of faults in work that nobody waits for: a bell that could not be stored, or a bot that failed. */
  report(error: unknown): void;
}

/** A live table. It decides one step at a time, stores each before anyone is told, and rings bells and asks bots. */
export class LiveTable {
  readonly #log: Log;
  readonly #deps: TableDeps;
  readonly #onChange: () => void;
  /** Each is a match's number and a seat. */
  readonly #thinking = new Set<string>();
  #table: TableState;
  #length: number;
  #connected: ReadonlySet<Key> = new Set();
  #queue: Promise<unknown> = Promise.resolve();
  #cancelWake?: () => void;
  #cancelHandover?: () => void;
  #isStopped = false;

  /** Folds a table's log, or answers `null` if it is empty. `onChange` is called after each stored change. */
  static async open(log: Log, deps: TableDeps, onChange: () => void): Promise<LiveTable | null> {
    const steps = await log.read(0);
    if (steps.length === 0) return null;
    return new LiveTable(log, deps, onChange, foldAll(null, steps.flat(), deps.games), steps.length);
  }

  private constructor(log: Log, deps: TableDeps, onChange: () => void, table: TableState, length: number) {
    this.#log = log;
    this.#deps = deps;
    this.#onChange = onChange;
    this.#table = table;
    this.#length = length;
    this.#setAlarms();
    this.#giveBackTime();
  }

  /** As stored. */
  get table(): TableState {
    return this.#table;
  }

  /** How many steps are stored. Secrets move it, so it is never shown. */
  get length(): number {
    return this.#length;
  }

  get connected(): ReadonlySet<Key> {
    return this.#connected;
  }

  /** Decides a step after any bell that is due, and resolves once it is stored. `decide` may be run more than once. */
  submit<Reply>(decide: (step: Step) => Reply): Promise<Reply> {
    return this.#inTurn(async () => {
      await this.#commit((step) => {
        for (const play of playsOf(step)) keepTime(play, this.#deps.lastOutage());
      });
      return this.#commit(decide);
    });
  }

  /** Takes in the steps that other processes have stored. */
  async refresh(): Promise<void> {
    await this.#inTurn(() => this.#catchUp());
  }

  /** Says whose devices are connected now, to any process. */
  attend(connected: ReadonlySet<Key>): void {
    this.#connected = connected;
    if (newlyLive(this.#table, connected).length > 0) this.#unasked(noteLive);
    this.#giveBackTime();
    this.#watchHost();
    this.#onChange();
  }

  /** Ends the timers, and resolves when the steps under way are stored. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancelWake?.();
    this.#cancelHandover?.();
    await this.#queue;
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #newStep(): Step {
    return new Step(this.#table, this.#deps, this.#deps.time.now(), this.#connected);
  }

  async #commit<Reply>(decide: (step: Step) => Reply): Promise<Reply> {
    for (;;) {
      const step = this.#newStep();
      let reply: Reply;
      try {
        reply = decide(step);
      } catch (error) {
        // The sender may have heard from another process of a step that we have not.
        if (error instanceof Refusal && (await this.#catchUp())) continue;
        throw error;
      }
      if (step.entries.length === 0) return reply;
      if (await this.#log.append(this.#length, step.entries, step.table)) {
        this.#advance(step.table, 1);
        return reply;
      }
      if (!(await this.#catchUp())) throw new Refusal('no-such-table', 'This table has been deleted.');
    }
  }

  async #catchUp(): Promise<boolean> {
    const steps = await this.#log.read(this.#length);
    if (steps.length === 0) return false;
    this.#advance(foldAll(this.#table, steps.flat(), this.#deps.games), steps.length);
    return true;
  }

  #advance(table: TableState, steps: number): void {
    this.#table = table;
    this.#length += steps;
    this.#setAlarms();
    this.#watchHost();
    this.#onChange();
  }

  #unasked(decide: (step: Step) => void): void {
    if (!this.#isStopped) this.submit(decide).catch((error) => this.#deps.report(error));
  }

  /** Every step keeps time first, so an empty one will do. */
  #giveBackTime(): void {
    const outage = this.#deps.lastOutage();
    if (this.#table.heat.some(({ progress }) => timeLost(progress, outage) > 0)) this.#unasked(() => {});
  }

  #setAlarms(leastDelay = 0): void {
    this.#cancelWake?.();
    const wakeAt = wakeTime(this.#table, (match, seat) => this.#thinking.has(`${match} ${seat}`));
    if (this.#isStopped || wakeAt === null) return;
    const { time } = this.#deps;
    this.#cancelWake = time.after(Math.max(leastDelay, wakeAt - time.now()), () => this.#wake());
  }

  #wake(): void {
    const askBots = (step: Step) => {
      for (const play of playsOf(step)) {
        for (const seat of play.match.seats.keys()) {
          const bot = `${play.match.number} ${seat}`;
          const turn = this.#thinking.has(bot) ? null : botTurnIfDue(play, seat);
          if (turn) this.#askBot(bot, turn);
        }
      }
    };
    this.#thenSetAlarms(this.submit(askBots));
  }

  #askBot(bot: string, turn: BotTurn): void {
    this.#thinking.add(bot);
    this.#thenSetAlarms(this.#playBot(turn).finally(() => this.#thinking.delete(bot)));
  }

  /** A bot that fails is asked again, and then played for. If it is the log that fails, the alarm asks it again later. */
  async #playBot(turn: BotTurn): Promise<void> {
    for (let tries = 0; tries < BOT_TRIES; tries++) {
      let isBotsFault = true;
      try {
        const decision = await this.#deps.think(turn.question);
        isBotsFault = false;
        if (this.#isStopped) return;
        return await this.submit((step) => {
          isBotsFault = true;
          playBotTurn(step, turn, decision);
          isBotsFault = false;
        });
      } catch (error) {
        if (this.#isStopped) return;
        if (!isBotsFault) throw error;
        this.#deps.report(error);
      }
    }
    await this.submit((step) => playForFailedBot(step, turn));
  }

  #thenSetAlarms(work: Promise<void>): void {
    work.then(
      () => this.#setAlarms(),
      (error) => {
        this.#deps.report(error);
        this.#setAlarms(RETRY_MILLISECONDS);
      },
    );
  }

  #watchHost(): void {
    if (isOwnerBack(this.#table, this.#connected)) this.#unasked(restoreOwner);
    if (this.#isStopped || !successor(this.#table, this.#connected)) {
      this.#cancelHandover?.();
      this.#cancelHandover = undefined;
      return;
    }
    this.#cancelHandover ??= this.#deps.time.after(HOST_MISSED_AFTER_MILLISECONDS, () => {
      this.#cancelHandover = undefined;
      this.#unasked(appointStandIn);
    });
  }
}
