import { pick, Refusal, range } from '#base';
import type { Game, Next, Result } from '#engine';
import { greedy } from './bots/greedy.ts';
import { levels } from './bots/levels.ts';
import { coach } from './coach/coach.ts';
import { feats } from './feats.ts';
import { listing } from './listing.ts';
import { measures } from './measures.ts';
import { message } from './messages/index.ts';
import { REVEAL_SECONDS } from './pacing.ts';
import { puzzles } from './puzzles/kinds.ts';
import { type Honour, leaders, victoryPoints } from './rules/awards.ts';
import { roll } from './rules/chance.ts';
import { type Event, eventSchema, type Move, moveSchema } from './rules/events.ts';
import { legalMoves } from './rules/moves.ts';
import { checkPlayable, type Options, optionsSchema } from './rules/options.ts';
import { apply, moverOf, type State, start, stepOf } from './rules/rules.ts';
import { type View, view } from './rules/view.ts';

export const blueprints: Game<Options, State, Move, Event, View> = {
  ...listing,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema },
  start,
  next,
  roll,
  apply,
  view,
  result,
  bots: levels,
  coach,
  measures,
  puzzles,
  feats,
  roundsPlayed: ({ reveals }) => reveals.length,
  randomMove: (seen, random) => pick(legalMoves(seen), random),

  settle(options, { players }) {
    checkPlayable(options, players);
    const needed = players * options.rounds;
    if (options.deck && options.deck.length < needed) {
      throw new Refusal('short-deck', message('refusal.shortDeck', { players, needed, cards: options.deck.length }));
    }
    return options;
  },

  close(state, drafts, random) {
    const mover = moverOf(state);
    return [{ by: mover, ...(drafts[mover] ?? greedy(view(state, mover), random)) }];
  },
};

function next(state: State): Next {
  const step = stepOf(state);
  if (step === 'over') return { kind: 'over' };
  if (step !== 'build' && step !== 'discard') return { kind: 'chance' };
  const followsReveal = state.reveals.length > 0 && state.round.takes.length === 0;
  return {
    kind: 'phase',
    key: `${state.reveals.length + 1}.${state.round.turn + 1}.${step}`,
    awaits: [moverOf(state)],
    mode: 'turn',
    seconds: state.options.turnSeconds,
    revealSeconds: followsReveal ? REVEAL_SECONDS : 0,
  };
}

function result(state: State): Result {
  const { players, options, reveals } = state;
  const over = stepOf(state) === 'over';
  const rounds = reveals.map(({ scores, awards, prizes }) => ({
    points: scores.map(({ total }) => total),
    awards: takers(awards),
    prizes: takers(prizes),
  }));
  return {
    over,
    scores: range(players).map((seat) => victoryPoints(reveals, seat, options)),
    winners: over ? leaders(reveals, players, options) : [],
    detail: { rounds },
  };
}

function takers(honours: Readonly<Record<string, Honour>>) {
  return Object.fromEntries(Object.entries(honours).map(([name, { seat }]) => [name, seat]));
}
