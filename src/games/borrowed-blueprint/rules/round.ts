/** One card: what the teams do while building, and the rulings at its check. */

import { at, Refusal, replaced } from '#base';
import type { Seat } from '#engine';
import type { Card, Size } from '../cards/grid.ts';
import { message } from '../messages/index.ts';
import { type Act, type Bench, emptyBench, withAct, withClue, withMove } from './bench.ts';
import type { EventOf } from './events.ts';
import { memoised } from './memoised.ts';
import { appended, EMPTY_LIST, entriesOf, entryOf, type PersistentList, updated } from './persistent-list.ts';
import { ineligiblePieces, type Marking, markGrid, type Slip } from './scoring.ts';
import { jobOf, type Team, teamOf } from './teams.ts';

export interface Round {
  /** From 0. */
  readonly index: number;
  readonly card: Card;
  /** As they were in this round, before anybody who came later. */
  readonly teams: readonly Team[];
  /** By team. */
  readonly benches: readonly Bench[];
  /** Of all teams, in the order that they were called. */
  readonly slips: PersistentList<Slip>;
}

export function newRound(index: number, card: Card, teams: readonly Team[], { empty }: Size): Round {
  return { index, card, teams, benches: teams.map(() => emptyBench(empty)), slips: EMPTY_LIST };
}

/** By team. */
export const markRound = memoised(({ card, benches, slips }: Round): readonly Marking[] => {
  const called = entriesOf(slips);
  return benches.map(({ grid }, team) => markGrid(card, grid, called, team));
});

function teamOfSeat({ teams }: Round, seat: Seat): number {
  const team = teamOf(teams, seat);
  if (team < 0) throw new Refusal('no-such-seat', message('refusal.noSeat', { seat }));
  return team;
}

function benchOf({ benches }: Round, team: number): Bench {
  const bench = benches[team];
  if (!bench) throw new Refusal('no-such-team', message('refusal.noTeam', { team }));
  return bench;
}

function withBench(round: Round, team: number, bench: Bench): Round {
  return { ...round, benches: replaced(round.benches, team, bench) };
}

export function act(round: Round, event: Act): Round {
  if (event.type === 'slip') return call(round, event);
  const team = teamOfSeat(round, event.by);
  const bench = benchOf(round, team);
  const job = jobOf(at(round.teams, team), round.index, event.by);
  switch (event.type) {
    case 'move':
      if (job !== 'builder') throw new Refusal('not-your-job', message('refusal.notBuilder'));
      return withBench(round, team, withMove(bench, event));
    case 'say':
      if (event.hidden?.some(([from, to]) => from > to || to > event.text.length)) {
        throw new Refusal('malformed', message('refusal.hiddenOutside'));
      }
      return withBench(round, team, job === 'director' ? withClue(bench, event) : withAct(bench, event));
    case 'forfeit':
      if (job !== 'director') throw new Refusal('not-your-job', message('refusal.notDirector'));
      return { ...withBench(round, team, withAct(bench, event)), slips: settleOldest(round.slips, team, event) };
  }
}

/** A slip as it is called, before any choice or ruling. */
const AS_CALLED = { isChosen: false, isOverruled: false };

function call(round: Round, event: EventOf<'slip'>): Round {
  const { by, team, piece, reason = null } = event;
  if (by !== 'referee') teamOfSeat(round, by);
  const slips = appended(round.slips, { by, team, piece, reason, ...AS_CALLED });
  return { ...withBench(round, team, withAct(benchOf(round, team), event)), slips };
}

/** A choice settles the team's oldest slip that has no piece. */
function settleOldest(slips: PersistentList<Slip>, team: number, { piece }: EventOf<'forfeit'>): PersistentList<Slip> {
  const called = entriesOf(slips);
  const oldest = called.findIndex((slip) => slip.team === team && slip.piece === null);
  if (oldest < 0) throw new Refusal('nothing-owed', message('refusal.nothingOwed'));
  if (ineligiblePieces(called, team).includes(piece)) {
    throw new Refusal('already-ineligible', message('refusal.ineligible', { piece }));
  }
  return updated(slips, oldest, { ...at(called, oldest), piece, isChosen: true });
}

export function overrule(round: Round, { slip: index }: EventOf<'overrule'>): Round {
  const slip = entryOf(round.slips, index);
  if (!slip) throw new Refusal('no-such-slip', message('refusal.noSlip', { index }));
  if (slip.isOverruled) throw new Refusal('repeated', message('refusal.overruled', { index }));
  return { ...round, slips: updated(round.slips, index, { ...slip, isOverruled: true }) };
}

function clueOf(bench: Bench, index: number) {
  const clue = entryOf(bench.clues, index);
  if (!clue) throw new Refusal('no-such-clue', message('refusal.noClue', { index }));
  return clue;
}

/** A player points to a typed clue. It costs nothing unless the host charges it. */
export function flag(round: Round, { by, team, clue: index }: EventOf<'flag'>): Round {
  teamOfSeat(round, by);
  const bench = benchOf(round, team);
  const clue = clueOf(bench, index);
  if (clue.flaggedBy !== null) throw new Refusal('repeated', message('refusal.flagged'));
  return withBench(round, team, { ...bench, clues: updated(bench.clues, index, { ...clue, flaggedBy: by }) });
}

export function charge(round: Round, { by, team, clue: index, piece }: EventOf<'charge'>): Round {
  const bench = benchOf(round, team);
  const clue = clueOf(bench, index);
  if (clue.slip !== null && !entryOf(round.slips, clue.slip)?.isOverruled) {
    throw new Refusal('repeated', message('refusal.charged'));
  }
  const clues = updated(bench.clues, index, { ...clue, slip: round.slips.length });
  const slips = appended(round.slips, { by, team, piece, reason: null, ...AS_CALLED, clue: index });
  return { ...withBench(round, team, { ...bench, clues }), slips };
}
