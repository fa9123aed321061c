import { at } from '#base';
import type { Seat, Viewer } from '#engine';
import { type Boxes, type Counts, NONE, plus } from './pieces.ts';
import { type State, type Step, stepOf } from './rules.ts';
import { type Alliance, alliances } from './scoring.ts';

type Public = 'players' | 'options' | 'rollOff' | 'favours' | 'round' | 'supply' | 'mat' | 'deliveries' | 'gatherings';

/** Everything but other players' meeples before they are revealed, and their boxes before the end. */
export interface View extends Pick<State, Public> {
  /** `null` for the audience. */
  readonly seat: Seat | null;
  readonly step: Step;
  readonly mine: { readonly placement: Counts | null; readonly hand: Counts; readonly boxes: Boxes } | null;
  /** By seat, where tribute is shown: everyone's boxes as they stood when the last round ended. */
  readonly shownBoxes: readonly Boxes[] | null;
  /** In tribe order, once the game is over. */
  readonly alliances: readonly Alliance[] | null;
}

export function view(state: State, viewer: Viewer): View {
  const step = stepOf(state);
  const seat = viewer === 'audience' ? null : viewer;
  return {
    seat,
    players: state.players,
    options: state.options,
    step,
    rollOff: state.rollOff,
    favours: state.favours,
    round: state.round,
    supply: state.supply,
    mat: state.mat,
    deliveries: state.deliveries,
    gatherings: state.gatherings,
    mine: seat === null ? null : behindScreen(state, seat),
    shownBoxes: state.options.openTribute ? state.pastBoxes : null,
    alliances: step === 'over' ? alliances(state.boxes, state.favours, state.options) : null,
  };
}

/** In all rounds so far. */
export function gatheredBy({ gatherings }: View, seat: Seat): Counts {
  return gatherings.reduce((all, { gathered }) => plus(all, at(gathered, seat)), NONE);
}

function behindScreen({ placements, hands, boxes }: State, seat: Seat): View['mine'] {
  return { placement: placements[seat] ?? null, hand: hands[seat] ?? NONE, boxes: at(boxes, seat) };
}
