/**
 * Six rounds of Borrowed Blueprint, each ended in three stages by a bell. Read: the directors see the card. Build: they
 * describe it, the builders move pieces, and slips are called. Check: all is shown, and the host may overrule a slip.
 */
import type { Seat } from '../../engine/game.ts';
import { at, replaced, sum } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Event, EventOf } from './events.ts';
import { type Card, EMPTY_GRID, type Grid } from './grid.ts';
import { type Options, ROUNDS } from './options.ts';
import { ineligiblePieces, type Marking, markGrid, type Slip } from './scoring.ts';
import { type Job, jobOf, type Team, teamOf, teamsFor } from './teams.ts';

export type Stage = 'deal' | 'read' | 'build' | 'check' | 'over';

/** Something that a team did, or was charged with, while building. */
export type Act = EventOf<'move' | 'say' | 'slip' | 'forfeit'>;

/** One team's side of the screen. */
export interface Bench {
  readonly grid: Grid;
  readonly acts: readonly Act[];
}

export interface Round {
  readonly card: Card;
  /** By team. */
  readonly benches: readonly Bench[];
  /** Of all teams, in the order that they were called. */
  readonly slips: readonly Slip[];
}

export interface State {
  readonly options: Options;
  readonly teams: readonly Team[];
  readonly stage: Stage;
  /** Rounds scored, and so the index of the one in play. */
  readonly round: number;
  /** Every round dealt so far. */
  readonly rounds: readonly Round[];
}

export function start(players: number, options: Options): State {
  return { options, teams: teamsFor(options.teams, players), stage: 'deal', round: 0, rounds: [] };
}

/** By team. */
export function markRound({ card, benches, slips }: Round): Marking[] {
  return benches.map(({ grid }, team) => markGrid(card, grid, slips, team));
}

/** Points by team, for each round that has been scored. */
export function pointsSoFar({ rounds, round }: State): number[][] {
  return rounds.slice(0, round).map((scored) => markRound(scored).map(({ points }) => points));
}

export function teamTotals(state: State): number[] {
  const rounds = pointsSoFar(state);
  return state.teams.map((_, team) => sum(rounds.map((points) => at(points, team))));
}

const NOT_NOW: Readonly<Record<Stage, string>> = {
  deal: 'A card must be dealt now.',
  read: 'The directors are still reading the card.',
  build: 'The teams are still building.',
  check: 'Hands off: the round is being checked.',
  over: 'The game is over.',
};

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'deal': {
      checkStage(state, 'deal');
      const benches = state.teams.map(() => ({ grid: EMPTY_GRID, acts: [] }));
      return { ...state, stage: 'read', rounds: [...state.rounds, { card: event.card, benches, slips: [] }] };
    }
    case 'bell':
      return ringBell(state);
    case 'overrule':
      checkStage(state, 'check');
      return withRound(state, overrule(at(state.rounds, state.round), event.slip));
    default:
      checkStage(state, 'build');
      return withRound(state, act(state, event));
  }
}

function checkStage({ stage }: State, ...allowed: Stage[]): void {
  if (!allowed.includes(stage)) throw new Refusal('not-now', NOT_NOW[stage]);
}

function withRound(state: State, round: Round): State {
  return { ...state, rounds: replaced(state.rounds, state.round, round) };
}

function ringBell(state: State): State {
  checkStage(state, 'read', 'build', 'check');
  if (state.stage !== 'check') return { ...state, stage: state.stage === 'read' ? 'build' : 'check' };
  const round = state.round + 1;
  return { ...state, round, stage: round === ROUNDS ? 'over' : 'deal' };
}

function act(state: State, event: Act): Round {
  if (event.by !== 'referee' && teamOf(state.teams, event.by) < 0) {
    throw new Refusal('no-such-seat', `There is no seat ${event.by}.`);
  }
  const team = event.type === 'slip' ? event.team : teamOf(state.teams, event.by);
  const round = at(state.rounds, state.round);
  const bench = round.benches[team];
  if (!bench) throw new Refusal('no-such-team', `There is no team ${team}.`);
  const logged = (grid: Grid): Round => ({
    ...round,
    benches: replaced(round.benches, team, { grid, acts: [...bench.acts, event] }),
  });

  switch (event.type) {
    case 'move':
      checkJob(state, event.by, 'builder', 'Only the builder moves the pieces.');
      return logged({ ...bench.grid, [event.piece]: event.cell });
    case 'say':
      if (event.hidden?.some(([from, to]) => from > to || to > event.text.length)) {
        throw new Refusal('malformed', 'A hidden stretch must lie within its message.');
      }
      return logged(bench.grid);
    case 'slip': {
      const { by, piece, reason = null } = event;
      const slip = { by, team, piece, reason, isChosen: false, isOverruled: false };
      return { ...logged(bench.grid), slips: [...round.slips, slip] };
    }
    case 'forfeit':
      checkJob(state, event.by, 'director', 'Only the director chooses the piece to give up.');
      return { ...logged(bench.grid), slips: settleOldest(round.slips, team, event) };
  }
}

function checkJob({ teams, round }: State, seat: Seat, job: Job, otherwise: string): void {
  if (jobOf(at(teams, teamOf(teams, seat)), round, seat) !== job) throw new Refusal('not-your-job', otherwise);
}

/** A choice settles the team's oldest slip that has no piece. */
function settleOldest(slips: readonly Slip[], team: number, { piece }: EventOf<'forfeit'>): Slip[] {
  const oldest = slips.findIndex((slip) => slip.team === team && slip.piece === null);
  if (oldest < 0) throw new Refusal('nothing-owed', 'Your team has no slip to give up a piece for.');
  if (ineligiblePieces(slips, team).includes(piece)) {
    throw new Refusal('already-ineligible', `Piece ${piece} already can't score. Choose another.`);
  }
  return replaced(slips, oldest, { ...at(slips, oldest), piece, isChosen: true });
}

function overrule(round: Round, index: number): Round {
  const slip = round.slips[index];
  if (!slip) throw new Refusal('no-such-slip', `This round has no slip ${index}.`);
  if (slip.isOverruled) throw new Refusal('repeated', `Slip ${index} has already been overruled.`);
  return { ...round, slips: replaced(round.slips, index, { ...slip, isOverruled: true }) };
}
