/** A record as pupils' turns at directing and building. Only a round that reached its check has any. */

import { allOf, at, inWords, range } from '#base';
import type { Seat } from '#engine';
import type { Holder, PlayedMatch } from '#ui';
import type { Card, Grid } from '../../cards/grid.ts';
import { settingOf } from '../../language/setting.ts';
import { type Act, actsOf } from '../../rules/bench.ts';
import type { Event } from '../../rules/events.ts';
import { isTyping, type Options, optionsSchema } from '../../rules/options.ts';
import { entriesOf } from '../../rules/persistent-list.ts';
import { markRound, type Round } from '../../rules/round.ts';
import { apply, start } from '../../rules/rules.ts';
import { type Marking, standingSlips } from '../../rules/scoring.ts';
import { builderOf, directorOf, seatCount } from '../../rules/teams.ts';
import { type Words, wordsIn } from './following.ts';

export interface Turn {
  readonly pupil: number;
  readonly job: 'director' | 'builder';
  /** A job that was shared with a bot or another pupil is shown, but counts for nobody. */
  readonly isShared: boolean;
  readonly seat: Seat;
  /** The other of the two. */
  readonly partner: Seat;
  /** Both count from 1. */
  readonly game: number;
  readonly round: number;
  readonly options: Options;
  /** By seat, in this round. */
  readonly names: readonly string[];
  readonly card: Card;
  readonly grid: Grid;
  readonly acts: readonly Act[];
  readonly marking: Marking;
  /** Against the team, and not overruled. */
  readonly slips: number;
  /** `null` for a spoken round. */
  readonly words: Words | null;
}

export function* turnsIn({ game, record, holderOf }: PlayedMatch): Generator<Turn> {
  const options = optionsSchema.parse(record.options);
  const events = record.events as readonly Event[];
  let state = start(record.players.length - events.filter(({ type }) => type === 'join').length, options);
  /** By checked round and seat: all who did anything there while building, and whoever held it at the bell. */
  const crews: Holder[][][] = [];
  let acted: { seat: Seat; index: number }[] = [];
  for (const [index, event] of events.entries()) {
    if (state.stage === 'build' && typeof event.by === 'number') acted.push({ seat: event.by, index });
    if (state.stage === 'build' && event.type === 'bell') {
      const momentsOf = (seat: Seat) => [...acted.filter((act) => act.seat === seat), { index }];
      crews.push(range(seatCount(state.teams)).map((seat) => momentsOf(seat).map((act) => holderOf(seat, act.index))));
      acted = [];
    }
    state = apply(state, event);
  }
  for (const [index, holders] of crews.entries()) yield* turnsOf(at(state.rounds, index), holders, { game, options });
}

function* turnsOf(round: Round, holders: Holder[][], match: Pick<Turn, 'game' | 'options'>): Generator<Turn> {
  const { index, card, teams, benches } = round;
  const names = holders.map((all) => inWords(allOf([...new Set(all.map(({ name }) => name))])));
  for (const [team, seats] of teams.entries()) {
    const [director, builder] = [directorOf(seats, index), builderOf(seats, index)];
    const bench = at(benches, team);
    const built = { card, grid: bench.grid, acts: actsOf(bench) };
    // Where a bot stands in, a team that speaks types for the round.
    const isTyped = isTyping(match.options, seats) || bench.clues.length > 0;
    const work = {
      ...match,
      ...built,
      names,
      round: index + 1,
      marking: at(markRound(round), team),
      slips: standingSlips(entriesOf(round.slips), team).length,
      words: isTyped ? wordsIn(built, director, settingOf(match.options)) : null,
    };
    for (const [job, seat, partner] of [
      ['director', director, builder],
      ['builder', builder, director],
    ] as const) {
      const pupils = new Set(at(holders, seat).map(({ pupil }) => pupil));
      const isShared = pupils.size > 1;
      for (const pupil of pupils) if (pupil !== null) yield { ...work, pupil, isShared, job, seat, partner };
    }
  }
}
