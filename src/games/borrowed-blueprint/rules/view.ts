import { at, sum } from '#base';
import type { Seat, Viewer } from '#engine';
import type { Card, Grid, Piece } from '../cards/grid.ts';
import { affordable, callsLeft, talkAllowance } from './allowance.ts';
import { type Act, actsOf, type Bench } from './bench.ts';
import { memoised } from './memoised.ts';
import type { Options } from './options.ts';
import { entriesOf } from './persistent-list.ts';
import { markRound, type Round } from './round.ts';
import { roundInPlay, type Stage, type State } from './rules.ts';
import { choicesOwed, ineligiblePieces, type Marking, type Slip } from './scoring.ts';
import { type Job, jobOf, type Team, teamOf } from './teams.ts';

/** Stands for whatever the referee hid, of any length. */
export const BLACKED_OUT = '███';

/** The most that a view holds of a round's acts: at its check, and in every view after that. The record has them all. */
const ROUND_BYTES = { checked: 280_000, closed: 40_000 };

interface CheckedBench {
  readonly grid: Grid;
  readonly acts: readonly Act[];
  /** There was more than a view holds. */
  readonly isAbridged: boolean;
  /** The director's messages that players have pointed to. */
  readonly flags: readonly { readonly clue: number; readonly by: Seat }[];
}

/** A round laid open at its check, with the talk as it was typed. */
export interface Check {
  readonly card: Card;
  /** As they were in this round. */
  readonly teams: readonly Team[];
  /** By team. */
  readonly benches: readonly CheckedBench[];
  /** Of all teams, in the order that they were called. */
  readonly slips: readonly Slip[];
  /** By team. The host's rulings can still change the latest. */
  readonly markings: readonly Marking[];
}

/** What a seat knows of its own team's work, while reading and building. */
export interface OwnBench {
  readonly team: number;
  readonly job: Job;
  /** For the director alone. */
  readonly card: Card | null;
  readonly grid: Grid;
  /** With forbidden words blacked out. */
  readonly acts: readonly Act[];
  readonly ineligible: readonly Piece[];
  readonly choicesOwed: number;
  /** The slips that this seat may still call. */
  readonly callsLeft: number;
}

/** Until the check, a team's grid, talk and slips are its own, and the card and its name are the directors'. */
export interface View {
  /** `null` for the audience, and for a latecomer until they join. */
  readonly seat: Seat | null;
  readonly options: Options;
  readonly teams: readonly Team[];
  readonly stage: Stage;
  readonly round: number;
  readonly mine: OwnBench | null;
  readonly checks: readonly Check[];
  /** By team, for the rounds whose check has ended. */
  readonly totals: readonly number[];
}

export function view(state: State, viewer: Viewer): View {
  const { options, teams, stage, round, rounds, totals } = state;
  const seat = viewer === 'audience' || teamOf(teams, viewer) < 0 ? null : viewer;
  const isSecret = stage === 'read' || stage === 'build';
  const closed = rounds.slice(0, round).map(asClosed);
  return {
    seat,
    options,
    teams,
    stage,
    round,
    mine: isSecret && seat !== null ? ownBench(roundInPlay(state), seat) : null,
    checks: stage === 'check' ? [...closed, asChecked(roundInPlay(state))] : closed,
    totals,
  };
}

/** The round in play as its check would show it now. `null` at a check, which shows everybody all of it. */
export type Overview = Check | null;

export function overview(state: State): Overview {
  return state.stage === 'read' || state.stage === 'build' ? asChecked(roundInPlay(state)) : null;
}

const asChecked = memoised((round: Round) => laidOpen(round, ROUND_BYTES.checked));
const asClosed = memoised((round: Round) => laidOpen(round, ROUND_BYTES.closed));

function laidOpen(round: Round, bytes: number): Check {
  const { card, teams } = round;
  const benches = round.benches.map((bench) => {
    const acts = affordable(allowedActs(bench, teams), bytes / teams.length);
    const flags = entriesOf(bench.clues).flatMap(({ flaggedBy: by }, clue) => (by === null ? [] : { clue, by }));
    return { grid: bench.grid, acts, isAbridged: acts.length < actsOf(bench).length, flags };
  });
  return { card, teams, benches, slips: affordable(entriesOf(round.slips), bytes / 4), markings: markRound(round) };
}

/** Live play keeps within the allowance, but a record need not. */
function allowedActs(bench: Bench, teams: readonly Team[]): Act[] {
  return affordable(actsOf(bench), talkAllowance(teams), (act) => (act.type === 'move' ? null : act.by));
}

function ownBench(round: Round, seat: Seat): OwnBench {
  const team = teamOf(round.teams, seat);
  const job = jobOf(at(round.teams, team), round.index, seat);
  return {
    team,
    job,
    card: job === 'director' ? round.card : null,
    ...workOf(at(round.benches, team), round, team),
    callsLeft: callsLeft(round.slips, seat),
  };
}

/** Until the check, whatever changes a team's slips changes its bench too. */
const workOf = memoised((bench: Bench, round: Round, team: number) => {
  const slips = entriesOf(round.slips);
  return {
    grid: bench.grid,
    acts: allowedActs(bench, round.teams).map(asHeard),
    ineligible: ineligiblePieces(slips, team),
    choicesOwed: choicesOwed(slips, team),
  };
});

function asHeard(act: Act): Act {
  return act.type === 'say' && act.hidden ? { by: act.by, type: 'say', text: blackedOut(act.text, act.hidden) } : act;
}

/** Unlike a view's `totals`, this counts a round that is still being checked. */
export function totalAfter(checks: readonly Check[], team: number): number {
  return sum(checks.map(({ markings }) => at(markings, team).points));
}

export function blackedOut(text: string, hidden: readonly (readonly [number, number])[]): string {
  const isHidden = Array<boolean>(text.length).fill(false);
  for (const [from, to] of hidden) isHidden.fill(true, from, to);
  const heard = text.split('').map((unit, offset) => {
    if (!isHidden[offset]) return unit;
    return isHidden[offset - 1] ? '' : BLACKED_OUT;
  });
  return heard.join('');
}
