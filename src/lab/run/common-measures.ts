/** What the lab measures in any game. */

import { at, highest, likeness, sum, tidy } from '#base';
import { type Game, type Measure, type Played, type Result, type Seat, sidesOf } from '#engine';
import type { Tally } from '../stats/index.ts';
import { message } from './messages/index.ts';

interface Scored extends Pick<Played<unknown>, 'wins'> {
  /** By seat. */
  readonly names: readonly string[];
  readonly result: Pick<Result, 'scores'>;
  /** One seat from each side: its earliest, which has played from the start. */
  readonly sides: readonly Seat[];
}

interface Observed extends Played<unknown>, Scored {
  readonly game: Game;
}

type Finished = Omit<Played<unknown>, 'wins'>;

/** Those that need only a score sheet. */
const OF_SCORES: readonly Measure<unknown, Scored>[] = [
  {
    id: 'players',
    title: message('players.title'),
    description: message('players.description'),
    unit: 'wins',
    read({ names, sides, wins }, note) {
      if (sides.length === 1 || new Set(names).size === 1) return;
      for (const [seat, name] of names.entries()) note(name, at(wins, seat));
    },
  },
  {
    id: 'ties',
    title: message('ties.title'),
    description: message('ties.description'),
    unit: 'share',
    read({ result, sides, wins }, note) {
      if (sides.length === 1) return;
      const winning = sides.filter((seat) => at(wins, seat) > 0).length;
      note(message('ties.level'), highest(sides, (seat) => at(result.scores, seat)).length > 1);
      note(message('ties.shared'), winning > 1);
    },
  },
  {
    id: 'margins',
    title: message('margins.title'),
    description: message('margins.description'),
    unit: 'amount',
    order: [
      message('margins.top'),
      message('margins.average'),
      message('margins.overSecond'),
      message('margins.overLast'),
    ],
    read({ result, sides }, note) {
      const scores = sides.map((seat) => at(result.scores, seat)).sort((a, b) => b - a);
      note(message('margins.top'), at(scores, 0));
      if (sides.length === 1) return;
      note(message('margins.average'), sum(scores) / scores.length);
      note(message('margins.overSecond'), at(scores, 0) - at(scores, 1));
      if (sides.length > 2) note(message('margins.overLast'), at(scores, 0) - at(scores, scores.length - 1));
    },
  },
];

export const COMMON_MEASURES: readonly Measure<unknown, Observed>[] = [
  {
    id: 'seats',
    title: message('seats.title'),
    description: message('seats.description'),
    unit: 'wins',
    read({ sides, wins }, note) {
      if (sides.length === 1) return;
      for (const [seat, win] of wins.entries()) note(message('seats.seat', { seat }), win);
    },
  },
  ...OF_SCORES,
  {
    id: 'comebacks',
    title: message('comebacks.title'),
    description: message('comebacks.description'),
    unit: 'wins',
    order: [message('comebacks.fromLast')],
    read(observed, note) {
      const { game, states, sides, wins } = observed;
      if (sides.length === 1) return;
      const halfway = states[Math.floor(states.length / 2)];
      const scores = game.measures?.beforeLastRound?.(observed) ?? game.result(halfway).scores;
      const last = highest(sides, (seat) => -at(scores, seat));
      const first = highest(sides, (seat) => at(scores, seat));
      if (last.length === 1) note(message('comebacks.fromLast'), at(wins, at(last, 0)));
      if (first.length === 1) note(message('comebacks.fromFirst'), at(wins, at(first, 0)));
    },
  },
  {
    id: 'length',
    title: message('length.title'),
    description: message('length.description'),
    unit: 'amount',
    read({ game, states }, note) {
      let [seconds, key] = [0, ''];
      for (const state of states) {
        const next = game.next(state);
        if (next.kind !== 'phase' || next.key === key) continue;
        if (next.seconds === null) return;
        seconds += next.seconds + (next.revealSeconds ?? 0);
        key = next.key;
      }
      note(message('length.minutes'), seconds / 60);
    },
  },
];

/**
 * By seat. First place is split between the sides that share it, and counts in full for each member of a side. So the
 * sides' shares add up to 1 even in a draw, and can be held against an equal share.
 */
export function winsOf(game: Game, state: unknown): number[] {
  const { scores, winners } = game.result(state);
  const sharing = sidesOf(game, state).filter((side) => winners.includes(at(side, 0))).length;
  return scores.map((_, seat) => (winners.includes(seat) ? 1 / sharing : 0));
}

/** Notes every measure of a finished game in the tally. */
export function measurer(game: Game, tally: Tally): (played: Finished, names: readonly string[]) => void {
  const measures = [...COMMON_MEASURES, ...(game.measures?.own ?? [])].map((measure) => ({
    measure,
    note: tally.noter(measure.id),
  }));
  return ({ events, states, state }, names) => {
    const sides = sidesOf(game, state).map((side) => Math.min(...side));
    const observed = {
      events,
      states,
      state,
      game,
      names,
      sides,
      result: game.result(state),
      wins: winsOf(game, state),
    };
    for (const { measure, note } of measures) measure.read(observed, note);
  };
}

/** Notes what a score sheet shows. Each list is by side. */
export function measureScores(
  tally: Tally,
  scores: readonly number[],
  wins: readonly number[],
  names: readonly string[],
) {
  const scored = { result: { scores }, sides: [...scores.keys()], wins, names };
  for (const { id, read } of OF_SCORES) read(scored, tally.noter(id));
}

/** Gives each name as it was first spelt, so that a player is one player however it was typed. */
export function speller(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    const spelling = spellings.get(likeness(name)) ?? tidy(name);
    spellings.set(likeness(name), spelling);
    return spelling;
  };
}
