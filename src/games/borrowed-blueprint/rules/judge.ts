/** Live play. Its limits are here and not in the rules, so that a record from before them still replays. */

import { at, Refusal, sum } from '#base';
import type { Seat } from '#engine';
import { type Piece, piecesOf } from '../cards/grid.ts';
import { REASONS } from '../language/offences.ts';
import { referee } from '../language/referee/referee.ts';
import { settingOf } from '../language/setting.ts';
import { message } from '../messages/index.ts';
import { bytesOf, CALLS_A_ROUND, callsLeft, talkAllowance } from './allowance.ts';
import type { Event, EventOf, Move } from './events.ts';
import { memoised } from './memoised.ts';
import { entriesOf } from './persistent-list.ts';
import type { Round } from './round.ts';
import { roundInPlay, type State } from './rules.ts';
import { directorOf, teamOf } from './teams.ts';

/** A live move as it is recorded. One that is out of place passes as it is, for the rules to refuse. */
export function judge(state: State, seat: Seat, move: Move): Event[] {
  if (move.type === 'overrule' || move.type === 'charge') return [{ by: 'host', ...move }];
  const { stage, teams } = state;
  if (teamOf(teams, seat) >= 0) {
    if (move.type === 'say' && stage === 'build') return judgeMessage(state, { by: seat, ...move });
    if (move.type === 'slip' && stage === 'build') return judgeCall(state, { by: seat, ...move });
    if (move.type === 'flag' && stage === 'check') checkCalls(roundInPlay(state), seat);
  }
  return [{ by: seat, ...move }];
}

/** Several people hear one slip. */
export function subjectOf(move: Move): string | null {
  if (move.type === 'flag') return `flag ${move.team} ${move.clue}`;
  return move.type === 'slip' ? `slip ${move.team}` : null;
}

function checkCalls({ slips, benches }: Round, seat: Seat): void {
  const flags = benches.flatMap(({ clues }) => entriesOf(clues)).filter(({ flaggedBy }) => flaggedBy === seat);
  if (flags.length < callsLeft(slips, seat)) return;
  throw new Refusal('too-many-calls', message('refusal.tooManyCalls', { calls: CALLS_A_ROUND }));
}

function judgeCall(state: State, { reason, ...call }: EventOf<'slip'> & { by: Seat }): Event[] {
  checkCalls(roundInPlay(state), call.by);
  // The team is shown a caller's reason, so it must not be a way round the referee.
  const isFair =
    reason !== undefined &&
    referee(reason, { ...settingOf(state.options), strict: isStrict(state) }).verdict !== 'slip';
  return [isFair ? { ...call, reason } : call];
}

function isStrict({ options }: State): boolean {
  return options.referee === 'strict';
}

/** The referee reads whatever is typed, and charges only a director. */
function judgeMessage(state: State, said: EventOf<'say'>): Event[] {
  const round = roundInPlay(state);
  const team = teamOf(round.teams, said.by);
  const own = entriesOf(at(round.benches, team).log).filter(({ by }) => by === said.by);
  if (sum(own.map((act) => bytesOf(act))) >= talkAllowance(round.teams)) {
    throw new Refusal('too-much-talk', message('refusal.tooMuchTalk'));
  }

  const isDirector = said.by === directorOf(at(round.teams, team), round.index);
  const isCharged = isDirector && state.options.referee !== 'practice';
  const last = isCharged
    ? lastNamed(
        own.filter((act) => act.type === 'say'),
        state,
      )
    : null;
  const { pieces, hidden, offence } = referee(said.text, {
    ...settingOf(state.options),
    last,
    strict: isStrict(state),
  });
  if (offence === null) return [said];
  const charged = (pieces.length > 0 ? pieces : [null]).filter((piece) => isCharged && canCost(round, team, piece));
  return [
    { ...said, hidden },
    ...charged.map((piece): Event => ({ by: 'referee', type: 'slip', team, piece, reason: REASONS[offence] })),
  ];
}

/** As many slips as pieces already cost every point if they name none, and are otherwise more than a host would overrule. */
function canCost({ slips, card }: Round, team: number, piece: Piece | null): boolean {
  return (
    entriesOf(slips).filter((slip) => slip.team === team && slip.piece === piece).length < piecesOf(card.cells).length
  );
}

/** A director who names no piece would otherwise have the whole round's talk read again for each message. */
const pieceNamedIn = memoised(({ text }: EventOf<'say'>, { options }: State) => referee(text, settingOf(options)).last);

function lastNamed(messages: readonly EventOf<'say'>[], state: State): Piece | null {
  const naming = messages.findLast((said) => pieceNamedIn(said, state));
  return naming ? pieceNamedIn(naming, state) : null;
}
