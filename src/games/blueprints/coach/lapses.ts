/** The kinds of mistake that players make, told by how a move differs from the coach's. */
import { at } from '#base';
import type { Lapse } from '#engine';
import { message } from '../messages/index.ts';
import { diceOf, type Site, withDie } from '../rules/building.ts';
import { heightOn, spaceAt } from '../rules/card.ts';
import type { Move } from '../rules/events.ts';
import { gainFrom, PRIZE_THRESHOLDS, prizesToPlayFor } from '../rules/scoring.ts';
import { turnsLeft, type View } from '../rules/view.ts';
import { countTowards, denials } from './reasons.ts';

type Measure = (view: View, mine: Site, move: Move) => number;

const spaceOf = (move: Move) => (move.type === 'build' && move.space ? spaceAt(move.space) : null);

function builtAfter({ building }: Site, move: Move) {
  const space = spaceOf(move);
  return space === null ? building : withDie(building, space, move);
}

/** Counts only while a prize is at most two dice off, and there are turns enough. */
const nearnessToPrize: Measure = (view, mine, move) => {
  const space = spaceOf(move);
  if (space === null) return 0;
  const nearness = prizesToPlayFor(view.options).map((prize) => {
    const count =
      prize === 'skyscraper' ? at(mine.building, space).length + 1 : countTowards(prize, diceOf(mine.building), move);
    const short = PRIZE_THRESHOLDS[prize] - count;
    return short >= 0 && short < turnsLeft(view, view.mover) ? 3 - short : 0;
  });
  return Math.max(0, ...nearness);
};

const keepingToCard: Measure = (_, mine, move) =>
  Number(builtAfter(mine, move).every((stack, space) => stack.length <= heightOn(mine.card, space)));

const pointsNow: Measure = ({ options }, { building }, move) => {
  const space = spaceOf(move);
  return space === null ? 0 : gainFrom(building, null, space, move, options);
};

const fallsShortIn = (measure: Measure) => (view: View, move: Move, best: Move) =>
  view.mine !== null && measure(view, view.mine, move) < measure(view, view.mine, best);

const FITS = {
  discard: (_: View, move: Move) => move.type === 'discard',
  prize: fallsShortIn(nearnessToPrize),
  card: fallsShortIn(keepingToCard),
  space: (_: View, move: Move, best: Move) => move.material === best.material && move.value === best.value,
  denial: fallsShortIn((view, _, move) => denials(view, move).length),
  points: fallsShortIn(pointsNow),
  die: () => true,
};

export const lapses: readonly Lapse<View, Move>[] = (Object.keys(FITS) as (keyof typeof FITS)[]).map((id) => ({
  id,
  title: message(`lapse.${id}`),
  advice: message(`advice.${id}`),
  fits: FITS[id],
}));
