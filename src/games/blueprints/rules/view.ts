import type { Seat, Viewer } from '#engine';
import type { Reveal } from './awards.ts';
import type { Site } from './building.ts';
import type { Options } from './options.ts';
import { moverOf, type Round, type State, type Step, stepOf } from './rules.ts';

/** Everything but other players' cards and where their dice went. The bag follows from the dice seen. */
export interface View extends Pick<Round, 'starter' | 'turn' | 'demand' | 'bag' | 'pool' | 'takes'> {
  /** `null` for the audience. */
  readonly seat: Seat | null;
  readonly players: number;
  readonly options: Options;
  readonly step: Step;
  readonly mover: Seat;
  readonly mine: Site | null;
  /** Each scored round was shown to everyone. Screens lay its awards face down; a player may remember them. */
  readonly reveals: readonly Reveal[];
}

export function view(state: State, viewer: Viewer): View {
  const { starter, turn, demand, bag, pool, takes, sites } = state.round;
  const seat = viewer === 'audience' ? null : viewer;
  return {
    seat,
    players: state.players,
    options: state.options,
    step: stepOf(state),
    mover: moverOf(state),
    starter,
    turn,
    demand,
    bag,
    pool,
    takes,
    mine: seat === null ? null : (sites[seat] ?? null),
    reveals: state.reveals,
  };
}

/** How many dice a seat has yet to take for its building. */
export function turnsLeft({ takes, options }: View, seat: Seat | null): number {
  return options.buildingSize - takes.filter((take) => take.seat === seat && take.use !== 'discarded').length;
}
