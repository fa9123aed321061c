import { at, type Random, Refusal, type Seed } from '#base';
import type { Game, GameEvent, RunningGame, Seat } from '#engine';
import type { MatchEntry, Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { type Key, type Match, matchesInPlay, ownSeat, type Progress, phaseOf } from '../state/index.ts';
import { record } from './flow.ts';

/** A step's work on one match. Whatever it adds names that match, so it can touch no other. */
export class Play implements RunningGame {
  readonly step: Step;
  readonly #number: number;

  constructor(step: Step, number: number) {
    this.step = step;
    this.#number = number;
  }

  /** With the step's entries so far. */
  get match(): Match {
    const match = this.step.table.heat.find(({ number }) => number === this.#number);
    if (!match) throw tooLate();
    return match;
  }

  get game(): Game {
    return this.match.game;
  }

  get state(): unknown {
    return this.match.state;
  }

  get progress(): Progress {
    const { progress } = this.match;
    if (!progress) throw alreadyOver();
    return progress;
  }

  get now(): number {
    return this.step.now;
  }

  nameOf(seat: Seat): string {
    return at(this.match.seats, seat).name;
  }

  /** Labelled by the phase, so that a seeded table plays the same game whatever the timing. */
  random(...purpose: Seed[]): Random {
    return this.step.config.chance(phaseOf(this.match), ...purpose);
  }

  add(entry: MatchEntry): void {
    this.step.add({ ...entry, match: this.#number });
  }

  record(events: readonly GameEvent[]): void {
    record(this, events);
  }
}

export function tooLate(): Refusal {
  return new Refusal('late', message('play.movedOn'));
}

export function alreadyOver(): Refusal {
  return new Refusal('late', message('play.over'));
}

function notStarted(): Refusal {
  return new Refusal('not-started', message('play.notStarted'));
}

type Named = { readonly match?: number; readonly phase?: string };

/** The matches that are being played: the one that is named, by its number or its phase, or else all. */
export function playsOf(step: Step, named: Named = {}): Play[] {
  const isNamed = (match: Match) =>
    (named.match ?? match.number) === match.number && (named.phase ?? phaseOf(match)) === phaseOf(match);
  return matchesInPlay(step.table)
    .filter(isNamed)
    .map(({ number }) => new Play(step, number));
}

/** As `playsOf`, for a request that is refused if there is none. */
export function playsFor(step: Step, named: Named): [Play, ...Play[]] {
  const [first, ...rest] = playsOf(step, named);
  if (!first) throw step.table.heat.length === 0 ? notStarted() : tooLate();
  return [first, ...rest];
}

/** The sender's own match, and their seat in it. */
export function ownPlay(step: Step, key: Key): { play: Play; seat: Seat } {
  const { match, seat } = ownSeat(step.table, key);
  if (!match) throw notStarted();
  return { play: new Play(step, match.number), seat };
}
