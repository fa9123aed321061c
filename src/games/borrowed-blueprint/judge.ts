import type { Seat } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Event, Move } from './events.ts';
import type { Piece } from './grid.ts';
import { referee } from './language/referee.ts';
import type { State } from './rules.ts';
import { directorOf, teamOf } from './teams.ts';

/** A live move as it is recorded. The referee reads whatever is typed, and charges only a director. */
export function judge(state: State, seat: Seat, move: Move): Event[] {
  const strict = state.options.referee === 'strict';
  if (move.type === 'overrule') return [{ by: 'host', ...move }];
  // The team is shown a caller's reason, so it must not be a way round the referee.
  if (move.type === 'slip' && referee(move.reason ?? '', { strict }).verdict === 'slip') {
    return [{ by: seat, type: 'slip', team: move.team, piece: move.piece }];
  }
  const team = teamOf(state.teams, seat);
  if (move.type !== 'say' || state.stage !== 'build' || team < 0) return [{ by: seat, ...move }];

  const { pieces, hidden, reason } = referee(move.text, { last: lastNamed(state, team, seat), strict });
  if (reason === null) return [{ by: seat, ...move }];
  const isCharged = state.options.referee !== 'practice' && seat === directorOf(at(state.teams, team), state.round);
  const charged = pieces.length > 0 ? pieces : [null];
  const slips = charged.map((piece): Event => ({ by: 'referee', type: 'slip', team, piece, reason }));
  return [{ by: seat, ...move, hidden }, ...(isCharged ? slips : [])];
}

function lastNamed({ rounds, round }: State, team: number, seat: Seat): Piece | null {
  for (const act of at(at(rounds, round).benches, team).acts.toReversed()) {
    const named = act.type === 'say' && act.by === seat ? referee(act.text).last : null;
    if (named) return named;
  }
  return null;
}
