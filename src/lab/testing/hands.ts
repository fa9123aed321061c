/** A game whose true figures are known. Each seat rolls a die, then all show rock, paper or scissors at once. */

import * as z from 'zod';
import { highest, range, sum } from '../../base/lists.ts';
import { d6, pick } from '../../base/random.ts';
import { Refusal } from '../../base/refusal.ts';
import { dial } from '../../engine/options.ts';
import { answerer } from '../../jobs/job.ts';
import { Pool } from '../../jobs/pool.ts';
import { LAB_JOBS } from '../run/jobs.ts';

const HANDS = ['rock', 'paper', 'scissors'];
const beats = (hand, other) => (HANDS.indexOf(hand) + 2) % 3 === HANDS.indexOf(other);
const show = { type: z.literal('show'), hand: z.enum(HANDS) };

/** Has nothing but what every game must have. A seat scores its die, 10 for each hand that it beats, and seat 0 its edge. */
export const bareHands = {
  id: 'hands',
  title: 'Hands',
  players: { min: 2, max: 4 },
  schemas: {
    options: z.strictObject({ edge: dial('Edge', 0, 0, 99), idle: dial('Does nothing', 0, 0, 99) }),
    move: z.strictObject(show),
    event: z.union([
      z.strictObject({ by: z.literal('chance'), type: z.literal('roll'), face: z.int() }),
      z.strictObject({ by: z.int(), ...show }),
    ]),
  },
  start: (players, options) => ({ players, options, dice: [], hands: {} }),
  next({ players, dice, hands }) {
    const awaits = range(players).filter((seat) => !hands[seat]);
    if (dice.length < players) return { kind: 'chance' };
    if (awaits.length === 0) return { kind: 'over' };
    return { kind: 'phase', key: 'show', awaits, mode: 'sealed', seconds: 25, revealSeconds: 5 };
  },
  roll: (_, random) => ({ by: 'chance', type: 'roll', face: d6(random) }),
  apply(state, event) {
    if (event.type === 'roll') return { ...state, dice: [...state.dice, event.face] };
    if (event.hand === 'rock' && state.options.idle === 99) throw new Refusal('no-rock', 'Rock is barred.');
    return { ...state, hands: { ...state.hands, [event.by]: event.hand } };
  },
  view: ({ dice, hands }, seat) => ({ seat, dice, shown: Object.keys(hands).length }),
  close: ({ players }, drafts) => range(players).map((by) => ({ by, ...drafts[by] })),
  result({ players, options, dice, hands }) {
    const over = Object.keys(hands).length === players;
    const beaten = (seat) => sum(range(players).map((other) => Number(over && beats(hands[seat], hands[other]))));
    const scores = range(players).map(
      (seat) => (dice[seat] ?? 0) + 10 * beaten(seat) + (seat === 0 ? options.edge : 0),
    );
    return { over, scores, winners: over ? highest(range(players), (seat) => scores[seat]) : [], detail: {} };
  },
  randomMove: (_, random) => ({ type: 'show', hand: pick(HANDS, random) }),
};

export const hands = {
  ...bareHands,
  bots: HANDS.map((hand) => ({ level: hand, play: () => ({ type: 'show', hand }) })),
};

/** Runs jobs on this thread. With several "threads", jobs finish in another order than they began. */
export function runHere(game, threads = 1) {
  const answer = answerer(LAB_JOBS, () => game);
  let jobs = 0;
  const send = async (request) => {
    for (let turns = (jobs++ * 7) % threads; turns > 0; turns--) await new Promise(setImmediate);
    return structuredClone(await answer(structuredClone(request)));
  };
  return { pool: new Pool(range(threads).map(() => ({ send }))) };
}

export function experimentOf(changes) {
  const usual = { game: 'hands', players: [2], fields: [['random']], options: {}, vary: {}, games: 600, seed: 'test' };
  return { ...usual, ...changes };
}

export function figureOf({ measures }, id, label, variant = 0) {
  const { figures } = measures.find((measure) => measure.id === id);
  return figures.find((figure) => figure.label === label && figure.variant === variant);
}
