/** What to be best at over an evening. */

import { at, range, sum } from '#base';
import type { Feat, Seat, Showing } from '#engine';
import { piecesOf } from './cards/grid.ts';
import { message } from './messages/index.ts';
import { actsOf } from './rules/bench.ts';
import { entriesOf } from './rules/persistent-list.ts';
import { markRound, type Round } from './rules/round.ts';
import type { State } from './rules/rules.ts';
import { standingSlips } from './rules/scoring.ts';
import { builderOf, directorOf, seatCount, teamOf } from './rules/teams.ts';

export const FEATS: readonly Feat<State>[] = [
  {
    id: 'cleanest-director',
    title: message('feat.director'),
    best: 'most',
    read: (state) =>
      bySeat(state, (seat) => {
        const turns = turnsOf(state, seat, directorOf);
        return turns.some(hasSlip) ? 0 : graded(turns, pointsOf);
      }),
    figure: (value) => message('feat.director.figure', { points: Math.floor(value) }),
  },
  {
    id: 'sharpest-builder',
    title: message('feat.builder'),
    best: 'most',
    read: (state) => bySeat(state, (seat) => graded(turnsOf(state, seat, builderOf), rightFirstTime)),
    figure: (value) => message('feat.builder.figure', { pieces: Math.floor(value) }),
  },
  {
    id: 'keenest-ear',
    title: message('feat.ear'),
    best: 'most',
    read: (state) => bySeat(state, (seat) => sum(state.rounds.map((round) => slipsCaught(round, seat)))),
    figure: (slips) => message('feat.ear.figure', { slips }),
  },
];

function bySeat({ teams }: State, valueFor: (seat: Seat) => number): Showing[] {
  return range(seatCount(teams))
    .map((seat) => ({ seats: [seat], value: valueFor(seat) }))
    .filter(({ value }) => value >= 1);
}

/** One team's go at one card. */
interface Turn {
  readonly round: Round;
  readonly team: number;
}

/** By each round's own teams, because a latecomer changes whose turn is whose. */
function turnsOf({ rounds }: State, seat: Seat, holder: typeof directorOf): Turn[] {
  return rounds
    .map((round) => ({ round, team: teamOf(round.teams, seat) }))
    .filter(({ round, team }) => team >= 0 && holder(at(round.teams, team), round.index) === seat);
}

/**
 * In a crowd many reach the same count, so a fraction is added to part them. It is larger for fewer moves that had to be
 * made again, and then for cards on which the room scored less.
 */
function graded(turns: readonly Turn[], count: (turn: Turn) => number): number {
  if (turns.length === 0) return 0;
  const marked = turns.flatMap(({ round }) => markRound(round));
  const ease =
    sum(marked.map(({ points }) => points)) / (marked.length * piecesOf(at(turns, 0).round.card.cells).length + 1);
  return sum(turns.map(count)) + 1 / (2 + sum(turns.map(corrections)) + ease);
}

function pointsOf({ round, team }: Turn): number {
  return at(markRound(round), team).points;
}

function hasSlip({ round, team }: Turn): boolean {
  return standingSlips(entriesOf(round.slips), team).length > 0;
}

function movesListed({ round, team }: Turn) {
  return actsOf(at(round.benches, team)).filter((act) => act.type === 'move');
}

function corrections(turn: Turn): number {
  return at(turn.round.benches, turn.team).moves - new Set(movesListed(turn).map(({ piece }) => piece)).size;
}

/** A round with more moves than a bench lists can't show which were the first. */
function rightFirstTime(turn: Turn): number {
  const { card, benches } = turn.round;
  const { grid, moves } = at(benches, turn.team);
  const listed = movesListed(turn);
  if (listed.length < moves) return 0;
  const movedOnce = piecesOf(grid).filter((piece) => listed.filter((move) => move.piece === piece).length === 1);
  return movedOnce.filter((piece) => grid[piece] === card.cells[piece]).length;
}

/** Those that the seat called, or pointed to for the host to charge, and that were not overruled. */
function slipsCaught({ slips, benches }: Round, seat: Seat): number {
  return entriesOf(slips).filter(({ by, team, clue, isOverruled }) => {
    const catcher = clue === undefined ? by : at(entriesOf(at(benches, team).clues), clue).flaggedBy;
    return catcher === seat && !isOverruled;
  }).length;
}
