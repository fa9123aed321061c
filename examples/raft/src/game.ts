import { d6, type Game, type Next, pick, type Result, type Viewer } from 'paravent';
import type { Event, Move, Options, State } from './rules.ts';
import { apply, isDealt, isOver, moverOf, schemas, scoresOf, start } from './rules.ts';

export const raft: Game<Options, State, Move, Event, View> = {
  id: 'raft',
  title: 'Raft',
  players: { min: 2, max: 6 },
  schemas,
  start,
  apply,
  next,
  view,
  result,
  roll: (_, random) => ({ by: 'chance', type: 'deal', weight: d6(random) }),
  close: (state) => [{ by: moverOf(state), type: 'keep' }],
  randomMove: (_, random) => ({ type: pick(['load', 'keep'] as const, random) }),
};

function next(state: State): Next {
  if (isOver(state)) return { kind: 'over' };
  if (!isDealt(state)) return { kind: 'chance' };
  const followsVoyage = state.sailed.length > 0 && !state.choices.some(Boolean);
  return {
    kind: 'phase',
    key: `${state.sailed.length}.${moverOf(state)}`,
    awaits: [moverOf(state)],
    mode: 'turn',
    seconds: state.options.seconds,
    revealSeconds: followsVoyage ? 5 : 0,
  };
}

export type View = ReturnType<typeof view>;

function view(state: State, viewer: Viewer) {
  return {
    viewer,
    rounds: state.options.rounds,
    sailed: state.sailed,
    choices: state.choices,
    scores: scoresOf(state),
    weights: state.choices.map((_, seat): number | null => (seat === viewer && state.weights[seat]) || null),
  };
}

function result(state: State): Result {
  const scores = scoresOf(state);
  const leaders = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  return { over: isOver(state), scores, winners: isOver(state) ? leaders : [], detail: {} };
}
