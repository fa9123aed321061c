/** The part of a view that is about one match. */

import { type GameMove, type Result, type Seat, waitingFor } from '#engine';
import { type Lapse, type Loan, type Match, nextMatchNumber, phaseAt, type TableState } from '../state/index.ts';
import { type Credits, creditsOf } from './finished.ts';
import type { PersonView } from './roster.ts';

/** What is the same for everybody who is shown one match. */
export interface MatchView {
  /** `null` in the lobby. */
  readonly match: number | null;
  readonly game: string;
  /** The match's number or, in the lobby, that of the next. */
  readonly gameNumber: number;
  /** The match's options, with every value settled. */
  readonly playedOptions: unknown;
  readonly seats: readonly PersonView[];
  readonly phase: string;
  readonly waitingFor: readonly Seat[];
  /** Locked in, or ready. */
  readonly ready: readonly Seat[];
  /** When the reveal that led to this phase is over, in milliseconds since 1970. `null` if none did. */
  readonly opensAt: number | null;
  /** `null` with no clock, and while paused. */
  readonly deadline: number | null;
  readonly paused: { readonly secondsLeft: number | null } | null;
  /** The deadlines that have been missed, at a slow table. */
  readonly lapses: readonly Lapse[];
  readonly result: Result | null;
  readonly credits: Credits | null;
}

/** What one seat is shown of a match, or else its audience. */
export interface SeatView {
  readonly seat: Seat | null;
  readonly hasSeenReveal: boolean;
  readonly draft: GameMove | null;
  /** Controls that the viewer has lent or borrowed. */
  readonly loan: Loan | null;
  /** The game's own view. `null` in the lobby. */
  readonly view: unknown;
}

/** A match as its audience sees it. Laid over a table's view, it turns that to this match. */
export interface PublicMatch extends MatchView, SeatView {}

const NONE: readonly never[] = [];

/** The views of a match at one moment or, without one, of the lobby's seats. Each is made when it is first asked for. */
export class MatchViews {
  readonly match: Match | undefined;
  readonly shared: MatchView;
  readonly #bySeat = new Map<Seat | null, SeatView>();
  #public?: PublicMatch;
  #overview?: unknown;

  constructor(table: TableState, match: Match | undefined, seats: readonly PersonView[]) {
    const progress = match?.progress;
    this.match = match;
    this.shared = {
      match: match?.number ?? null,
      game: (match ?? table).game.id,
      gameNumber: match?.number ?? nextMatchNumber(table),
      playedOptions: match?.options ?? null,
      seats,
      phase: phaseAt(table, match),
      waitingFor: progress ? waitingFor(progress) : NONE,
      ready: progress?.ready ?? NONE,
      opensAt: progress?.phase.revealSeconds ? progress.opensAt : null,
      deadline: progress?.pausedAt === null ? progress.deadline : null,
      paused: pauseOf(match),
      lapses: match?.lapses ?? NONE,
      result: match?.outcome?.result ?? null,
      credits: match?.outcome ? creditsOf(match.outcome) : null,
    };
  }

  from(seat: Seat | null): SeatView {
    const view = this.#bySeat.get(seat) ?? seatView(this.match, seat);
    this.#bySeat.set(seat, view);
    return view;
  }

  get public(): PublicMatch {
    this.#public ??= { ...this.shared, ...this.from(null) };
    return this.#public;
  }

  get overview(): unknown {
    this.#overview ??= this.match?.game.overview?.(this.match.state) ?? null;
    return this.#overview;
  }
}

function seatView(match: Match | undefined, seat: Seat | null): SeatView {
  const progress = match?.progress;
  return {
    seat,
    hasSeenReveal: seat !== null && Boolean(progress?.seen.includes(seat)),
    draft: (seat !== null && progress?.drafts[seat]) || null,
    loan: match?.loans.find(({ from, to }) => from === seat || to === seat) ?? null,
    view: match ? match.game.view(match.state, seat ?? 'audience') : null,
  };
}

function pauseOf(match: Match | undefined): MatchView['paused'] {
  if (!match?.progress || match.progress.pausedAt === null) return null;
  const { deadline, opensAt, pausedAt } = match.progress;
  return { secondsLeft: deadline === null ? null : Math.ceil((deadline - Math.max(opensAt, pausedAt)) / 1000) };
}
