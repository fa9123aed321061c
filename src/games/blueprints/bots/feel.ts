import { at, pickWeighted, type Random } from '#base';
import { deckFor } from '../rules/deck.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { Guesswork } from './search/guess.ts';
import type { Instinct, Leanings } from './search/instinct.ts';
import { learntInstinct } from './search/learnt.ts';
import type { PackedRound } from './search/packed-round.ts';
import { PackedSite } from './search/packed-site.ts';
import { packRound, unpackMove } from './search/packing.ts';
import { softened } from './search/softmax.ts';

/** Moves within about this many victory points of each other look alike at a glance. */
const BLUR = 0.15;

export interface Habits {
  readonly leanings: Leanings;
  /** Keeps track of the dice that the others take. */
  readonly isWatchful: boolean;
}

/** Knows what a die is good for, but never calculates or counts the standings. */
export function byFeel(view: View, { leanings, isWatchful }: Habits, random: Random): Move {
  const instinct = learntInstinct(view.players, view.options, leanings);
  const round = isWatchful ? watched(view, instinct, random) : unwatched(view);
  const moves = round.moves();
  return unpackMove(round, pickWeighted(moves, softened(instinct.worths(round, moves), BLUR), random));
}

const watched = (view: View, instinct: Instinct, random: Random) => new Guesswork(view, instinct, 1, random).round;

/** The round as if nobody else had begun to build. */
function unwatched(view: View): PackedRound {
  const round = packRound(view);
  const bare = PackedSite.dealt(at(deckFor(view.options), 0));
  for (let seat = round.after(view.mover); seat !== view.mover; seat = round.after(seat)) round.site(seat).copy(bare);
  return round;
}
