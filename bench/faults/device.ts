/** A player on a bad line. It plays at random, and its messages are cut, delayed and repeated. */
import { setTimeout as delay } from 'node:timers/promises';
import { pick, type Random } from '../../src/base/random.ts';
import type { Game } from '../../src/engine/game.ts';
import { type Live, openLive } from '../../src/server/testing/live.ts';
import type { TableView } from '../../src/table/index.ts';
import { PASSING_PROBLEMS, type Request } from '../../src/table/protocol/protocol.ts';
import type { SentMove, Witness } from './evidence.ts';

/** The chance of each, for a message. */
const MISHAP = { cut: 0.05, delay: 0.1, repeat: 0.1, stale: 0.05 };
const CHANCE_TO_LET_A_BELL_RING = 0.1;
export const RETRY_MILLISECONDS = 100;

export interface Counts extends Record<keyof typeof MISHAP, number> {
  acknowledged: number;
}

export interface ViewContext {
  readonly counts: Counts;
  /** The usual time that a player takes over a move. */
  readonly thinkMilliseconds: number;
  /** The run is out of time. */
  readonly signal: AbortSignal;
  anyUrl(random: Random): string | null;
}

export class Device {
  readonly #table: { readonly id: string; readonly game: Game };
  readonly #witness: Witness;
  readonly #world: ViewContext;
  readonly #random: Random;
  readonly #sent: { readonly request: Request; readonly move?: SentMove }[] = [];
  #unanswered?: Request;

  constructor(table: { id: string; game: Game }, witness: Witness, world: ViewContext, random: Random) {
    this.#table = table;
    this.#witness = witness;
    this.#world = world;
    this.#random = random;
  }

  /** Connects again and again, to any process, until the game is over or the run is. */
  async play(): Promise<void> {
    const { signal, anyUrl } = this.#world;
    const { token } = this.#witness;
    const hello = { token, wall: token === null };
    while (!this.#witness.hasSeenTheEnd && !signal.aborted) {
      const url = anyUrl(this.#random);
      const live = url && (await openLive(url, this.#table.id, hello).catch(() => null));
      if (live) await this.#playOn(live);
      else await delay(RETRY_MILLISECONDS);
    }
  }

  async #playOn(live: Live): Promise<void> {
    const cut = () => live.socket.terminate();
    this.#witness.sockets.push(live.frames);
    this.#world.signal.addEventListener('abort', cut);
    if (this.#world.signal.aborted) cut();
    try {
      while (this.#unanswered || live.table.status !== 'over') {
        if (this.#unanswered) await this.#deliver(live, this.#unanswered);
        else await this.#decide(live);
      }
      this.#witness.hasSeenTheEnd = true;
    } catch (error) {
      if (live.socket.readyState === live.socket.OPEN) throw error;
    } finally {
      this.#world.signal.removeEventListener('abort', cut);
      cut();
    }
  }

  async #decide(live: Live): Promise<void> {
    const { seat, moves, drafts } = this.#witness;
    const isRevealing = (table: TableView) =>
      seat !== null && !table.hasSeenReveal && Number(table.opensAt) > Date.now();
    const isAwaited = (table: TableView) => table.waitingFor.some((awaited) => awaited === seat);
    await live.until((table) => table.status === 'over' || isRevealing(table) || isAwaited(table));
    await delay(2 * this.#random.fraction() * this.#world.thinkMilliseconds);

    const { phase, view, deadline } = live.table;
    const id = this.#sent.length;
    if (isRevealing(live.table)) return this.#ask({ type: 'action', id, action: { type: 'seen', phase } });
    const move = isAwaited(live.table) && this.#table.game.randomMove(view, this.#random);
    if (!move) return;
    if (deadline === null || move.type === 'ready' || this.#random.fraction() > CHANCE_TO_LET_A_BELL_RING) {
      moves.push({ phase, move, isAcknowledged: false });
      return this.#ask({ type: 'move', id, phase, move }, moves.at(-1));
    }
    drafts.push(move);
    await live.request({ type: 'draft', phase, move });
    await live.until((table) => table.phase !== phase || table.deadline !== deadline);
  }

  #ask(request: Request, move?: SentMove): void {
    this.#sent.push({ request, move });
    this.#unanswered = request;
  }

  async #deliver(live: Live, request: Request): Promise<void> {
    if (this.#suffers('delay')) await delay(this.#random.int(300));
    if (this.#suffers('stale')) await this.#send(live, pick(this.#sent, this.#random).request);
    const answers = [this.#send(live, request)];
    if (this.#suffers('repeat')) answers.push(this.#send(live, request));
    if (this.#suffers('cut')) setTimeout(() => live.socket.terminate(), this.#random.int(5));
    if ((await Promise.all(answers)).includes('settled')) this.#unanswered = undefined;
    else await delay(RETRY_MILLISECONDS);
  }

  async #send(live: Live, request: Request): Promise<'settled' | 'try again'> {
    const answer = await live.request(request);
    if (answer.type === 'error') return PASSING_PROBLEMS.includes(answer.error.code) ? 'try again' : 'settled';
    const move = this.#sent[Number(request.id)]?.move;
    if (move && !move.isAcknowledged) {
      move.isAcknowledged = true;
      this.#world.counts.acknowledged++;
    }
    return 'settled';
  }

  #suffers(mishap: keyof typeof MISHAP): boolean {
    const happens = this.#random.fraction() < MISHAP[mishap];
    if (happens) this.#world.counts[mishap]++;
    return happens;
  }
}
