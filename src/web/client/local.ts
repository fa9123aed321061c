import { Refusal, randomText, secure } from '#base';
import { type Art, type Seat, waitingFor } from '#engine';
import { HINT, type Hint, type Pool, THINK } from '#jobs';
import {
  artOf,
  carryOut,
  type FinishedMatch,
  finishedMatch,
  hintQuestion,
  type Key,
  LiveTable,
  markSeen,
  type Outage,
  phaseOf,
  playsOf,
  type Request,
  type ResultLine,
  realTime,
  resultLines,
  type Step,
  type TableConfig,
  type TableDeps,
  type TableState,
  tableView,
  withId,
} from '#table';
import { markPractice, matchId, type SavedTable, savedTables } from '../device/index.ts';
import { Store } from '../shell/index.ts';
import type { ClientState, NewRequest, TableClient } from './client.ts';
import { Outbox } from './outbox.ts';
import { outdated, SavedLog } from './saved-log.ts';
import { lastOwnStep, takeBack } from './take-back.ts';

/** The key of the device itself: the host and, in a solo game, the player. */
export const DEVICE: Key = 'device';

/** A refusal is no fault: another tab has changed the table, and this one follows. */
function report(error: unknown): void {
  if (!(error instanceof Refusal)) reportError(error);
}

/** A table that runs in this browser, on the same code as a server's, with its log in IndexedDB. */
export class LocalClient implements TableClient {
  readonly state = new Store<ClientState>({ table: null, pending: [], connection: 'live' });
  readonly now = Date.now;
  readonly #deps: TableDeps;
  readonly #pool: Pool;
  readonly #outbox = new Outbox();
  readonly #closed = new AbortController();
  readonly #unwatch: () => void;
  #log: SavedLog;
  /** The clock stood still while the page was closed. */
  #outage: Outage;
  #liveTable: LiveTable | null = null;
  /** Who has the device, and since which phase. Never saved, so that no reload shows anybody's screen. */
  #holder: { readonly seat: Seat; readonly phase: string } | null = null;

  constructor(save: SavedTable, config: TableConfig, pool: Pool) {
    this.#log = this.#logOf(save);
    this.#pool = pool;
    this.#outage = { from: save.at, to: Date.now() };
    const think: TableDeps['think'] = (question) => pool.run(THINK, question);
    this.#deps = { ...config, time: realTime, lastOutage: () => this.#outage, think, report };
    const cover = () => {
      this.#holder = null;
      this.#publish();
    };
    document.addEventListener('visibilitychange', cover, { signal: this.#closed.signal });
    this.#unwatch = savedTables.watch((isElsewhere) => isElsewhere && this.#liveTable?.refresh().catch(report));
  }

  async open(): Promise<void> {
    this.#liveTable = await LiveTable.open(this.#log, this.#deps);
    this.#liveTable?.onChange(() => this.#publishUnlessAnswering());
    if (this.#closed.signal.aborted) await this.#liveTable?.stop();
    this.#publish();
  }

  async send(newRequest: NewRequest): Promise<boolean> {
    const { request, answer } = this.#outbox.add(newRequest);
    const key = this.#senderOf(request);
    this.state.set({ ...this.state.get(), pending: this.#outbox.requests });
    try {
      await this.#submit((step) => this.#carryOut(step, key, request));
      this.#outbox.settle(request.id, null);
      const isBotChange = request.type === 'action' && request.action.type === 'set-bot';
      if (isBotChange && this.#log.save.isPlaying) this.#markPractice();
    } catch (error) {
      report(error);
      this.#outbox.settle(request.id, error instanceof Refusal ? error : { code: 'fault', message: String(error) });
    }
    this.#publish();
    return answer;
  }

  async hint(): Promise<Hint> {
    const key = this.#viewer();
    const hint = await this.#pool.run(HINT, await this.#submit((step) => hintQuestion(step, key)));
    this.#markPractice();
    return hint;
  }

  finished(number: number): Promise<FinishedMatch> {
    return this.#submit(({ table }) => finishedMatch(table, DEVICE, number));
  }

  results(): Promise<ResultLine[]> {
    return this.#submit(({ table }) => resultLines(table, DEVICE));
  }

  art(): Promise<Art> {
    return this.#submit(({ table }) => artOf(table));
  }

  delete(): Promise<void> {
    this.close();
    return savedTables.delete(this.#log.save.id);
  }

  close(): void {
    this.#closed.abort();
    this.#unwatch();
    this.#liveTable?.stop();
    this.#pool.close();
  }

  uncover(): void {
    const table = this.#liveTable?.table;
    const seat = table ? this.#nextHolder(table) : null;
    const match = table?.heat[0];
    if (match && seat !== null) this.#holder = { seat, phase: phaseOf(match) };
    this.#publish();
  }

  async takeBack(): Promise<void> {
    if (!this.#liveTable || this.#log.save.mode !== 'solo') return;
    await this.#reopen(async () => {
      const isTakenBack = await this.#log.rewind((steps) => takeBack(steps, this.#deps, Date.now()));
      if (isTakenBack) this.#markPractice();
    });
  }

  #logOf(save: SavedTable): SavedLog {
    return new SavedLog(save, () => this.#liveTable && this.#reopen().catch(report));
  }

  /** Starts afresh from the save, after a take-back in any tab. The clock is as it was when that turn began. */
  async #reopen(whileStopped?: () => Promise<void>): Promise<void> {
    const liveTable = this.#liveTable;
    this.#liveTable = null;
    await liveTable?.stop();
    await whileStopped?.();
    const save = await savedTables.get(this.#log.save.id);
    if (!save) return this.state.set({ table: null, pending: [], connection: 'gone' });
    this.#log = this.#logOf(save);
    this.#outage = { from: 0, to: Date.now() };
    await this.open();
  }

  #markPractice(): void {
    markPractice(matchId(this.#log.save.id, this.state.get().table?.gameNumber ?? 0));
  }

  #submit<Reply>(decide: (step: Step) => Reply): Promise<Reply> {
    return this.#liveTable?.submit(decide) ?? Promise.reject(outdated());
  }

  #carryOut(step: Step, key: Key, request: Request): void {
    if (request.type !== 'action' || request.action.type !== 'seen') return void carryOut(step, key, request);
    // Everyone round one device watches a reveal together.
    const { phase } = request.action;
    const play = playsOf(step).find(({ match }) => phaseOf(match) === phase);
    if (play) for (const seat of play.match.seats.keys()) markSeen(play, seat);
  }

  #senderOf(request: Request): Key {
    if (request.type !== 'action' || request.action.type === 'lend') return this.#viewer();
    return request.action.type === 'sit' && this.#log.save.mode === 'pass' ? randomText(8, secure) : DEVICE;
  }

  #viewer(): Key {
    const table = this.#liveTable?.table;
    const player = this.#holder && table?.heat[0]?.seats[this.#holder.seat];
    return (table && player && withId(table.people, player.id)?.key) ?? DEVICE;
  }

  #awaitedPeople({ heat: [match] }: TableState): Seat[] {
    return this.#log.save.mode === 'pass' && match?.progress
      ? waitingFor(match.progress).filter((seat) => !match.seats[seat]?.bot)
      : [];
  }

  #nextHolder(table: TableState): Seat | null {
    return this.#holder ? null : (this.#awaitedPeople(table)[0] ?? null);
  }

  /** The holder keeps the device while the table waits for them, unless all are to see a reveal. In a pause, anybody may pick it up. */
  #releaseHolder(table: TableState): void {
    if (!this.#holder) return;
    const [match] = table.heat;
    const isNewReveal = match?.progress?.phase.revealSeconds && this.#holder.phase !== phaseOf(match);
    const isPaused = typeof match?.progress?.pausedAt === 'number';
    if (isNewReveal || isPaused || !this.#awaitedPeople(table).includes(this.#holder.seat)) this.#holder = null;
  }

  /** A request's answer follows its change at once. Drawing between them would show the move twice. */
  #publishUnlessAnswering(): void {
    if (this.#outbox.requests.length === 0) this.#publish();
  }

  #publish(): void {
    const table = this.#liveTable?.table;
    if (!table) return;
    this.#releaseHolder(table);
    const connected = new Set(table.people.flatMap(({ key }) => key ?? []));
    const [match] = table.heat;
    const { id, mode, steps, takeBacks = 0, daily } = this.#log.save;
    this.state.set({
      table: {
        ...tableView(table, { key: this.#viewer() }, { id, code: null, connected }),
        // A challenge is the same for everyone, so its player has no say in its bots, its referee or a rematch.
        isHost: !daily,
        isOwner: !daily,
        played: table.outcomes.map(({ number }) => number),
      },
      pending: this.#outbox.requests,
      connection: 'live',
      local: {
        mode,
        date: daily?.date,
        handTo: this.#nextHolder(table),
        publicView: match ? match.game.view(match.state, 'audience') : null,
        canTakeBack: mode === 'solo' && lastOwnStep(steps) !== null,
        takeBacks,
      },
    });
  }
}
