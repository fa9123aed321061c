/** What a seat has missed, as views that it would have been shown had it been there. */
import type { Phase } from '#engine';
import { heatsOf, type Key, type Lapse, type Match, ownSeat, type TableState } from '../state/index.ts';

/** A few rounds of any of our games. */
const MOST_MOMENTS = 60;

interface Moment {
  readonly view: unknown;
  /** A reveal led to it. */
  readonly hasReveal: boolean;
  /** The deadlines that were missed on the way to it. */
  readonly lapses: readonly Lapse[];
}

export interface CatchUp {
  /** The seat's view as the last phase that it saw began, or else the first. `null` with no match in play. */
  readonly from: unknown;
  /** As each phase since began, oldest first. */
  readonly moments: readonly Moment[];
  /** The seat has seen nothing of this match. */
  readonly isFirstLook: boolean;
  /** The table had never played this game before. */
  readonly isNewGame: boolean;
}

export function catchUpFor(table: TableState, key: Key): CatchUp {
  const { match, seat } = ownSeat(table, key);
  if (!match?.progress) return { from: null, moments: [], isFirstLook: false, isNewGame: false };
  const { game, lastSeen, lapses } = match;
  const phases = phasesOf(match).filter(({ seats }) => seat < seats);
  const seen = phases.findIndex(({ phase }) => phase.key === lastSeen[seat]);
  const first = Math.max(seen + 1, phases.length - MOST_MOMENTS);
  const moments = phases.slice(first).map(({ phase, state }, index) => ({
    view: game.view(state, seat),
    hasReveal: Boolean(phase.revealSeconds),
    lapses: lapses.filter((lapse) => lapse.phase === phases[first + index - 1]?.phase.key),
  }));
  return {
    from: first > 0 ? game.view(phases[first - 1]?.state, seat) : (moments[0]?.view ?? null),
    moments,
    isFirstLook: seen < 0,
    isNewGame: heatsOf(table).find(([one]) => one?.game === game) === table.heat,
  };
}

/** The state that each phase began in. Those between were never shown to anybody. */
function phasesOf({ game, options, events, seats }: Match): { phase: Phase; state: unknown; seats: number }[] {
  const isJoin = ({ type }: { type: string }) => game.join !== undefined && type === 'join';
  const phases: ReturnType<typeof phasesOf> = [];
  let players = seats.length - events.filter(isJoin).length;
  let state = game.start(players, options);
  for (const event of [null, ...events]) {
    if (event) state = game.apply(state, event);
    if (event && isJoin(event)) players++;
    const next = game.next(state);
    if (next.kind === 'phase' && next.key !== phases.at(-1)?.phase.key)
      phases.push({ phase: next, state, seats: players });
  }
  return phases;
}
