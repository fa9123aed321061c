import type { Game } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Entry } from './entries.ts';
import { fold } from './fold.ts';
import { type Play, type Progress, phaseOf, type TableState } from './state.ts';

export interface TableLimits {
  /** Characters. */
  readonly nameLength: number;
  /** Characters. */
  readonly chatLength: number;
  /** People at a table who have no seat. */
  readonly guests: number;
  /** After this many, moves are refused in phases that a bell or "ready" can end without them. */
  readonly eventsPerGame: number;
}

export const USUAL_LIMITS: TableLimits = { nameLength: 32, chatLength: 300, guests: 60, eventsPerGame: 20_000 };

/** What is the same for every step of every table. */
export interface House {
  readonly games: readonly Game[];
  readonly random: Random;
  readonly limits: TableLimits;
  /** A multiple of the time that bots usually wait before they move. */
  readonly botPace: number;
}

/** One decision in the making. Its entries count only if it ends with no refusal and the log takes them. */
export class Step {
  readonly entries: Entry[] = [];
  readonly house: House;
  readonly now: number;
  /** With the entries so far. */
  table: TableState;

  constructor(table: TableState, house: House, now: number) {
    this.table = table;
    this.house = house;
    this.now = now;
  }

  add(entry: Entry): void {
    this.table = fold(this.table, entry, this.house.games);
    this.entries.push(entry);
  }

  get play(): Play {
    if (!this.table.play) throw new Refusal('not-started', 'The game has not started.');
    return this.table.play;
  }

  get progress(): Progress {
    if (!this.play.progress) throw new Refusal('late', 'Too late: the game is over.');
    return this.play.progress;
  }

  /** Whatever names a phase that has passed must not land in the next. */
  during(phase: string): Progress {
    const { progress } = this;
    if (phase !== phaseOf(this.table)) throw new Refusal('late', 'Too late: the game has moved on.');
    return progress;
  }
}
