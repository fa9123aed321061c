import type { Step } from '../log/index.ts';
import { type BotTurn, botTurnIfDue, playBotTurn, playForFailedBot, playsOf } from '../play/index.ts';
import { seated, wakeTime } from '../state/index.ts';
import type { TableDeps } from './deps.ts';
import type { StepQueue } from './step-queue.ts';

const BOT_TRIES = 3;
const RETRY_MILLISECONDS = 1000;

/** Wakes a table when a bell or a bot is due. */
export class Alarms {
  readonly #steps: StepQueue;
  readonly #deps: TableDeps;
  /** Each is a match's number and a seat. */
  readonly #thinking = new Set<string>();
  #cancel?: () => void;
  #isStopped = false;

  constructor(steps: StepQueue, deps: TableDeps) {
    this.#steps = steps;
    this.#deps = deps;
  }

  /** Sets the alarm for whatever is due next. */
  set(leastDelay = 0): void {
    this.#cancel?.();
    const wakeAt = wakeTime(this.#steps.table, (match, seat) => this.#thinking.has(`${match} ${seat}`));
    if (this.#isStopped || wakeAt === null) return;
    const { time } = this.#deps;
    // Every step keeps time first, so this one rings the bells too.
    const wake = () => this.#setAfter(this.#steps.submit((step) => this.#askBots(step)));
    this.#cancel = time.after(Math.max(leastDelay, wakeAt - time.now()), wake);
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancel?.();
  }

  #setAfter(work: Promise<void>): void {
    work.then(
      () => this.set(),
      (error) => {
        this.#deps.report(error);
        this.set(RETRY_MILLISECONDS);
      },
    );
  }

  #askBots(step: Step): void {
    for (const play of playsOf(step)) {
      for (const seat of play.match.seats.keys()) {
        const bot = `${play.match.number} ${seat}`;
        const turn = this.#thinking.has(bot) ? null : botTurnIfDue(play, seat);
        if (!turn) continue;
        this.#thinking.add(bot);
        this.#setAfter(this.#playBot(turn).finally(() => this.#thinking.delete(bot)));
      }
    }
  }

  /** A bot that fails is asked again, and then played for. If it is the log that fails, the alarm asks it again later. */
  async #playBot(turn: BotTurn): Promise<void> {
    const isAwaited = seated(this.#steps.table).some(({ bot }) => bot === null);
    for (let tries = 0; tries < BOT_TRIES; tries++) {
      let isBotsFault = true;
      try {
        const decision = await this.#deps.think(turn.question, isAwaited);
        isBotsFault = false;
        if (this.#isStopped) return;
        return await this.#steps.submit((step) => {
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
    await this.#steps.submit((step) => playForFailedBot(step, turn));
  }
}
