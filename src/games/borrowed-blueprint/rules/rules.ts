/**
 * Rounds of Borrowed Blueprint, each ended in three stages by a bell. Read: the directors see the card. Build: they
 * describe it, the builders move pieces, and slips are called. Check: all is shown, and the host rules on slips.
 */

import { at, Refusal, replaced } from '#base';
import { checkCard, checkCell, checkPiece, sizeOf } from '../cards/grid.ts';
import { message } from '../messages/index.ts';
import type { Event } from './events.ts';
import type { Options } from './options.ts';
import { act, charge, flag, markRound, newRound, overrule, type Round } from './round.ts';
import { faultInTeams, type Team, teamsFor, withLatecomer } from './teams.ts';

export type Stage = 'deal' | 'read' | 'build' | 'check' | 'over';

export interface State {
  readonly options: Options;
  /** With everybody who has joined so far. */
  readonly teams: readonly Team[];
  readonly stage: Stage;
  /** Rounds scored, and so the index of the one in play. */
  readonly round: number;
  /** Every round dealt so far. */
  readonly rounds: readonly Round[];
  /** By team, for the rounds scored. */
  readonly totals: readonly number[];
}

export function start(players: number, options: Options): State {
  const teams = teamsFor(options.teams, players);
  return { options, teams, stage: 'deal', round: 0, rounds: [], totals: teams.map(() => 0) };
}

export function roundInPlay({ rounds, round }: State): Round {
  return at(rounds, round);
}

export function apply(state: State, event: Event): State {
  const size = sizeOf(state.options);
  if ('piece' in event && event.piece !== null) checkPiece(event.piece, size);
  if ('cell' in event && event.cell !== null) checkCell(event.cell, size);
  switch (event.type) {
    case 'deal': {
      checkStage(state, 'deal');
      const round = newRound(state.round, checkCard(event.card, size), state.teams, size);
      return { ...state, stage: 'read', rounds: [...state.rounds, round] };
    }
    case 'join':
      return join(state, event.team);
    case 'bell':
      return ringBell(state);
    case 'overrule':
      return during('check', state, (round) => overrule(round, event));
    case 'flag':
      return during('check', state, (round) => flag(round, event));
    case 'charge':
      return during('check', state, (round) => charge(round, event));
    default:
      return during('build', state, (round) => act(round, event));
  }
}

function checkStage({ stage }: State, ...allowed: Stage[]): void {
  if (!allowed.includes(stage)) throw new Refusal('not-now', message(`notNow.${stage}`));
}

function during(stage: Stage, state: State, change: (round: Round) => Round): State {
  checkStage(state, stage);
  return { ...state, rounds: replaced(state.rounds, state.round, change(roundInPlay(state))) };
}

function ringBell(state: State): State {
  checkStage(state, 'read', 'build', 'check');
  if (state.stage !== 'check') return { ...state, stage: state.stage === 'read' ? 'build' : 'check' };
  const totals = markRound(roundInPlay(state)).map(({ points }, team) => at(state.totals, team) + points);
  const round = state.round + 1;
  return { ...state, round, totals, stage: round === state.options.rounds ? 'over' : 'deal' };
}

function join(state: State, team: number): State {
  if (state.stage !== 'deal' || state.round === 0) throw new Refusal('not-now', message('refusal.joinsLater'));
  if (team >= state.teams.length) throw new Refusal('no-such-team', message('refusal.noTeam', { team }));
  const teams = withLatecomer(state.teams, team, state.round);
  const fault = faultInTeams(teams);
  if (fault) throw new Refusal('bad-teams', fault);
  return { ...state, teams };
}
