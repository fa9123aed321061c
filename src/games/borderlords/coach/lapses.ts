/** The kinds of mistake that players make, told by how a move differs from the coach's. */
import { at, firstHighest, sum } from '#base';
import type { Lapse } from '#engine';
import { message } from '../messages/index.ts';
import type { Move } from '../rules/events.ts';
import { tribesIn } from '../rules/options.ts';
import { RESOURCES, type Resource, total } from '../rules/pieces.ts';
import type { View } from '../rules/view.ts';

/** Each is 0 for a move of the other type. */
type Measure = (view: View, move: Move) => number;

const meeplesOn = (move: Move, resources: readonly Resource[]) =>
  move.type === 'place' ? sum(resources.map((resource) => move.meeples[resource] ?? 0)) : 0;

const giftsIn = ({ options }: View, move: Move) =>
  move.type === 'tribute' ? tribesIn(options).map((tribe) => move.gifts[tribe] ?? {}) : [];

const meeplesSent: Measure = (_, move) => meeplesOn(move, RESOURCES);
const pilesTaken: Measure = (_, move) => RESOURCES.filter((resource) => meeplesOn(move, [resource]) > 0).length;
const onFavoured: Measure = ({ favours }, move) => meeplesOn(move, [...new Set(favours)]);
const onBiggest: Measure = ({ mat }, move) => meeplesOn(move, [firstHighest(RESOURCES, (resource) => mat[resource])]);
const tribesPaid: Measure = (view, move) => giftsIn(view, move).filter((gift) => total(gift) > 0).length;
const favouredGiven: Measure = (view, move) =>
  sum(giftsIn(view, move).map((gift, tribe) => gift[at(view.favours, tribe)] ?? 0));

const tooLittle = (measure: Measure) => (view: View, move: Move, best: Move) =>
  measure(view, move) < measure(view, best);
const tooMuch = (measure: Measure) => (view: View, move: Move, best: Move) => measure(view, move) > measure(view, best);

const FITS = {
  idle: tooLittle(meeplesSent),
  bunched: tooLittle(pilesTaken),
  unfavoured: tooLittle(onFavoured),
  crowd: tooMuch(onBiggest),
  piles: (_: View, move: Move) => move.type === 'place',
  wasted: tooLittle(favouredGiven),
  thin: tooMuch(tribesPaid),
  narrow: tooLittle(tribesPaid),
  shares: () => true,
};

export const lapses: readonly Lapse<View, Move>[] = (Object.keys(FITS) as (keyof typeof FITS)[]).map((id) => ({
  id,
  title: message(`lapse.${id}`),
  advice: message(`advice.${id}`),
  fits: FITS[id],
}));
