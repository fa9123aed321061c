import { at, d6, pick, type Random, range } from '#base';
import type { Drafts, Game, Next, Result } from '#engine';
import { levels } from './bots/levels.ts';
import { randomMove } from './bots/random.ts';
import { coach } from './coach/coach.ts';
import { feats } from './feats.ts';
import { listing } from './listing.ts';
import { measures } from './measures.ts';
import { REVEAL_SECONDS } from './pacing.ts';
import { puzzles } from './puzzles/kinds.ts';
import { type Event, eventSchema, type Move, moveSchema } from './rules/events.ts';
import { type Options, optionsSchema, rewardsFor } from './rules/options.ts';
import { NONE, RESOURCES, TRIBES } from './rules/pieces.ts';
import { apply, awaited, type State, start, stepOf } from './rules/rules.ts';
import { alliances, totalPoints, winnersBy } from './rules/scoring.ts';
import { completeTribute } from './rules/tribute.ts';
import { type View, view } from './rules/view.ts';

export const borderlords: Game<Options, State, Move, Event, View> = {
  ...listing,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema },
  settle: (options, { players }) => ({ ...options, rewards: rewardsFor(options, players) }),
  // With one reward for each tribe, most games of three or four are tied.
  suggest: (players) => ({ rewards: players > 2 ? 'ranked' : [1] }),
  start,
  next,
  roll,
  apply,
  view,
  close,
  result,
  randomMove,
  bots: levels,
  coach,
  puzzles,
  measures,
  feats,
  roundsPlayed: ({ round }) => round,
};

function next(state: State): Next {
  const step = stepOf(state);
  if (step === 'over') return { kind: 'over' };
  if (step !== 'place' && step !== 'tribute') return { kind: 'chance' };
  const beforePlacing = state.round === 0 ? REVEAL_SECONDS.setUp(state.options.tribes) : REVEAL_SECONDS.supply;
  return {
    kind: 'phase',
    key: `${state.round + 1}.${step}`,
    awaits: awaited(state),
    mode: 'sealed',
    seconds: state.options.seconds,
    revealSeconds: step === 'place' ? beforePlacing : REVEAL_SECONDS.gathering,
  };
}

function roll(state: State, random: Random): Event {
  const step = stepOf(state);
  switch (step) {
    case 'roll-off':
      return { by: 'chance', type: step, seat: at(state.rollOff.due, 0), dice: [d6(random), d6(random)] };
    case 'favour':
      return { by: 'chance', type: step, tribe: at(TRIBES, state.favours.length), resource: pick(RESOURCES, random) };
    case 'supply': {
      const dice = range(state.options.supplyDice).map(() => d6(random));
      return { by: 'chance', type: step, resource: at(RESOURCES, state.deliveries.length), dice };
    }
    default:
      throw new Error(`No chance event is due at the step "${step}".`);
  }
}

function close(state: State, drafts: Drafts<Move>): Event[] {
  const { hands, boxes, favours, options } = state;
  const nothing: Move = stepOf(state) === 'place' ? { type: 'place', meeples: {} } : { type: 'tribute', gifts: {} };
  return awaited(state).map((by) => {
    const draft = drafts[by] ?? nothing;
    if (draft.type === 'place') return { by, type: 'place', meeples: draft.meeples };
    const giver = { hand: hands[by] ?? NONE, boxes: at(boxes, by), favours, options };
    return { by, type: 'tribute', gifts: completeTribute(giver, draft.gifts) };
  });
}

function result(state: State): Result {
  const { players, mat } = state;
  if (stepOf(state) !== 'over')
    return { over: false, scores: range(players).map(() => 0), winners: [], detail: { mat } };
  const opened = alliances(state.boxes, state.favours, state.options);
  const scores = totalPoints(opened, players);
  const tribes = Object.fromEntries(opened.map(({ tribe, values, points }) => [tribe, { values, points }]));
  return { over: true, scores, winners: winnersBy(scores), detail: { mat, tribes } };
}
