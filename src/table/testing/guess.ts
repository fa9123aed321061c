import * as z from 'zod';
import { Refusal } from '../../base/refusal.ts';
import { READY } from '../../engine/bot.ts';

const number = z.int().min(1).max(3);
const moves = {
  hide: { type: z.literal('hide'), number },
  guess: { type: z.literal('guess'), number },
  wave: { type: z.literal('wave') },
};

/**
 * A tiny game with one phase of each mode. Chance picks who goes first; all hide a number from 1 to 3 (sealed); each in
 * turn guesses the next seat's, for a point (turn); then anyone may wave until all are ready (open).
 */
export const guess = {
  id: 'guess',
  title: 'Guess',
  players: { min: 2, max: 4 },
  schemas: {
    options: z.strictObject({ seconds: z.number().nullable().default(null), revealSeconds: z.number().default(0) }),
    move: z.discriminatedUnion(
      'type',
      Object.values(moves).map((shape) => z.strictObject(shape)),
    ),
    event: z.discriminatedUnion('type', [
      z.strictObject({ by: z.literal('chance'), type: z.literal('first'), seat: z.int() }),
      z.strictObject({ by: z.literal('clock'), type: z.literal('bell') }),
      ...Object.values(moves).map((shape) => z.strictObject({ by: z.int(), ...shape })),
    ]),
  },
  handMoves: ['wave'],
  mayLend: (state, from, to) => stageOf(state) === 'wave' && from !== to,

  start: (players, options) => ({
    options,
    first: null,
    hidden: Array(players).fill(null),
    guesses: [],
    waves: [],
    over: false,
  }),

  next(state) {
    const stage = stageOf(state);
    if (stage === 'first') return { kind: 'chance' };
    if (stage === 'over') return { kind: 'over' };
    const { seconds, revealSeconds } = state.options;
    const seats = [...state.hidden.keys()];
    const phase = { kind: 'phase', key: stage, seconds };
    if (stage === 'hide') return { ...phase, mode: 'sealed', awaits: seats, revealSeconds, quiet: true };
    if (stage === 'wave') return { ...phase, mode: 'open', awaits: seats };
    return { ...phase, key: `guess.${state.guesses.length}`, mode: 'turn', awaits: [guesser(state)] };
  },

  roll: (state, random) => ({ by: 'chance', type: 'first', seat: random.int(state.hidden.length) }),

  apply(state, event) {
    const stage = stageOf(state);
    if (event.type === 'bell' && stage === 'wave') return { ...state, over: true };
    if (event.type !== stage) throw new Refusal('not-now', `It is time to ${stage}.`);
    if (stage === 'first') return { ...state, first: event.seat };
    if (event.by >= state.hidden.length) throw new Refusal('no-such-seat', `There is no seat ${event.by}.`);
    if (stage === 'hide') return { ...state, hidden: state.hidden.with(event.by, event.number) };
    if (stage === 'wave') return { ...state, waves: [...state.waves, event.by] };
    if (event.by !== guesser(state)) throw new Refusal('out-of-turn', 'It is not your guess.');
    return { ...state, guesses: [...state.guesses, event] };
  },

  view: (state, viewer) => ({
    stage: stageOf(state),
    mine: state.hidden[viewer] ?? null,
    guesses: state.guesses,
    waves: state.waves,
    hidden: state.over ? state.hidden : null,
  }),

  close(state, drafts) {
    const stage = stageOf(state);
    if (stage === 'wave') return [{ by: 'clock', type: 'bell' }];
    const seats = stage === 'hide' ? [...state.hidden.keys()] : [guesser(state)];
    return seats.map((by) => ({ by, ...(drafts[by] ?? { type: stage, number: 1 }) }));
  },

  result({ hidden, guesses, over }) {
    const isRight = ({ by, number }) => number === hidden[(by + 1) % hidden.length];
    const scores = hidden.map((_, seat) => Number(over && guesses.some((made) => made.by === seat && isRight(made))));
    const winners = over ? [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)) : [];
    return { over, scores, winners, detail: {} };
  },

  randomMove: ({ stage }, random) => (stage === 'wave' ? READY : { type: stage, number: random.int(3) + 1 }),
};

function stageOf({ first, hidden, guesses, over }) {
  if (over) return 'over';
  if (first === null) return 'first';
  if (hidden.includes(null)) return 'hide';
  return guesses.length < hidden.length ? 'guess' : 'wave';
}

function guesser({ first, guesses, hidden }) {
  return (first + guesses.length) % hidden.length;
}
