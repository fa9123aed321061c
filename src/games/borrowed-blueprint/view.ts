import type { Seat, Viewer } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Card, Grid, Piece } from './grid.ts';
import type { Options } from './options.ts';
import { type Act, markRound, type Round, type Stage, type State, teamTotals } from './rules.ts';
import { choicesOwed, ineligiblePieces, type Marking } from './scoring.ts';
import { type Job, jobOf, type Team, teamOf } from './teams.ts';

/** Stands for whatever the referee hid, of any length. */
export const BLACKED_OUT = '███';

/** A round laid open at its check, with the talk as it was typed. */
export interface Check extends Round {
  /** By team. The host can still change the latest with an overrule. */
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
}

/** Until the check, a team's grid, talk and slips are its own, and the card and its name are the directors'. */
export interface View {
  /** `null` for the audience. */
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
  const { options, teams, stage, round, rounds } = state;
  const seat = viewer === 'audience' ? null : viewer;
  const isSecret = stage === 'read' || stage === 'build';
  return {
    seat,
    options,
    teams,
    stage,
    round,
    mine: isSecret && seat !== null ? ownBench(state, seat) : null,
    checks: (isSecret ? rounds.slice(0, round) : rounds).map((open) => ({ ...open, markings: markRound(open) })),
    totals: teamTotals(state),
  };
}

function ownBench({ teams, round, rounds }: State, seat: Seat): OwnBench {
  const team = teamOf(teams, seat);
  const job = jobOf(at(teams, team), round, seat);
  const { card, benches, slips } = at(rounds, round);
  const { grid, acts } = at(benches, team);
  return {
    team,
    job,
    card: job === 'director' ? card : null,
    grid,
    acts: acts.map(asHeard),
    ineligible: ineligiblePieces(slips, team),
    choicesOwed: choicesOwed(slips, team),
  };
}

function asHeard(act: Act): Act {
  return act.type === 'say' && act.hidden ? { by: act.by, type: 'say', text: blackedOut(act.text, act.hidden) } : act;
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
