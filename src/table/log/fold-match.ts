import { replaced } from '#base';
import { begun, changed, roundsPlayed, type Seat } from '#engine';
import type { Match, Player, Progress } from '../state/index.ts';
import type { MatchEntry, ProgressEntry } from './entries.ts';
import { unknownEntry } from './fold-people.ts';
import { outcomeOf } from './outcome.ts';

export function newMatch(
  number: number,
  { game, options, art }: Pick<Match, 'game' | 'options' | 'art'>,
  seats: readonly Player[],
): Match {
  return {
    number,
    game,
    options,
    art,
    state: game.start(seats.length, options),
    events: [],
    eventsBy: [],
    seats,
    spells: seats.flatMap(({ id, name, isHuman }, seat) => (isHuman ? [{ seat, name, from: 1, person: id }] : [])),
    seatings: seats.map((player, seat) => ({ seat, player, fromEvent: 0 })),
    loans: [],
    lapses: [],
    lastSeen: [],
    progress: null,
    outcome: null,
  };
}

export function foldMatch(match: Match, entry: MatchEntry): Match {
  switch (entry.type) {
    case 'event': {
      const { event } = entry;
      const { by } = event;
      return {
        ...match,
        state: match.game.apply(match.state, event),
        events: [...match.events, event],
        eventsBy: typeof by === 'number' ? replaced(match.eventsBy, by, (match.eventsBy[by] ?? 0) + 1) : match.eventsBy,
      };
    }
    case 'seat':
      return withPlayer(match, entry.seat, entry.player);
    case 'loans':
      return { ...match, loans: entry.loans };
    case 'lapse':
      return { ...match, lapses: [...match.lapses, { phase: entry.phase, seat: entry.seat, played: entry.played }] };
    case 'phase': {
      const phase = match.game.next(match.state);
      if (phase.kind !== 'phase') throw new Error('The log begins a phase where the game has none.');
      const { opensAt, deadline, setAt } = entry;
      return {
        ...match,
        progress: { ...begun(phase), opensAt, deadline, setAt, pausedAt: null, seen: [], botsDue: [] },
      };
    }
    case 'finished':
      return { ...match, progress: null, outcome: outcomeOf(match, entry) };
    default: {
      const { progress, lastSeen } = match;
      if (!progress) throw new Error(`The log has "${entry.type}" outside a phase.`);
      const after = { ...match, progress: foldProgress(progress, entry) };
      return entry.type === 'seen' ? { ...after, lastSeen: replaced(lastSeen, entry.seat, progress.phase.key) } : after;
    }
  }
}

/** A round that is under way is the newcomer's, since they finish it. */
function withPlayer(match: Match, seat: Seat, player: Player): Match {
  const { id: person, name, isHuman } = player;
  const before = match.seats[seat];
  const spells = match.spells.map((spell) => (spell.person === person ? { ...spell, name } : spell));
  const isNewcomer = isHuman && !(before?.isHuman && before.id === person);
  if (isNewcomer) spells.push({ seat, name, from: roundsPlayed(match.game, match.state) + 1, person });
  const seatings = [...match.seatings, { seat, player, fromEvent: match.events.length }];
  return { ...match, seats: replaced(match.seats, seat, player), spells, seatings };
}

function foldProgress(progress: Progress, entry: ProgressEntry): Progress {
  switch (entry.type) {
    case 'clock': {
      const { opensAt, deadline, pausedAt, setAt } = entry;
      return { ...progress, opensAt, deadline, pausedAt, setAt };
    }
    case 'seen':
      return { ...progress, seen: [...progress.seen, entry.seat] };
    case 'bot-due':
      return { ...progress, botsDue: replaced(progress.botsDue, entry.seat, entry.at) };
    case 'draft':
    case 'ready':
    case 'reported':
      return { ...progress, ...changed(progress, entry) };
    default:
      throw unknownEntry();
  }
}
