/** The last tribute, against a rival whose boxes are shown. Every way to share out the favoured cubes is tried. */
import { at, inWords, pick, type Random, range, tabulate } from '#base';
import type { Grade, Puzzle, PuzzleKind } from '#engine';
import { describeGifts } from '../coach/describe.ts';
import { gather } from '../rules/gathering.ts';
import { goods } from '../rules/names.ts';
import {
  type Boxes,
  type Counts,
  change,
  type Gifts,
  NONE,
  plus,
  RESOURCES,
  type Resource,
  TRIBES,
  type Tribe,
  total,
} from '../rules/pieces.ts';
import { apply, type State } from '../rules/rules.ts';
import { type Alliance, alliances, type Favours, worth } from '../rules/scoring.ts';
import { completeTribute, give, leftInHand, withGifts } from '../rules/tribute.ts';
import { beforePlacing, rollFavours, STANDARD } from './position.ts';

interface Deal {
  readonly favours: Favours;
  readonly hand: Counts;
  /** The solver's, from earlier rounds. */
  readonly boxes: Boxes;
  /** The rival's, with their last tribute in them. */
  readonly rival: Boxes;
}

export interface WinningTribute extends Puzzle, Deal {
  readonly kind: 'winning-tribute';
  readonly best: Gifts;
  readonly tribes: number;
}

/** What a tribe is to be won with: cubes that it favours, and any others. */
interface Bid {
  readonly tribe: Tribe;
  readonly favoured: number;
  readonly others: number;
}

const MAJORITY = 3;
const HAND = { least: 5, most: 14 };

export const winningTribute: PuzzleKind<WinningTribute, Gifts> = {
  kind: 'winning-tribute',
  draw(random) {
    const deal = dealFrom(random);
    if (total(deal.hand) < HAND.least || total(deal.hand) > HAND.most) return null;
    const obvious = completeTribute({ ...deal, options: STANDARD }, {});
    if (tribesWon(deal, obvious) >= MAJORITY) return null;
    const bids = bestBids(deal);
    const best = giftsFor(deal, bids);
    return { kind: 'winning-tribute', grade: gradeOf(deal, bids), ...deal, best, tribes: bids.length };
  },
  mark(puzzle, gifts) {
    // The rules refuse a tribute that is not the whole hand.
    apply(tributeState(puzzle), { by: 0, type: 'tribute', gifts });
    const score = tribesWon(puzzle, gifts);
    return { isSolved: score >= puzzle.tribes, score, best: puzzle.tribes };
  },
  format: ({ favours, hand, boxes, rival, best, tribes }) =>
    [
      ...TRIBES.map((tribe, index) => {
        const [own, theirs] = [boxes, rival].map((each) => inWords(goods(each[tribe])));
        return `The ${tribe} favour ${at(favours, index)}. Yours: ${own}. Your rival's: ${theirs}.`;
      }),
      `In hand: ${inWords(goods(hand))}.`,
      `Best, for ${tribes} tribes: ${inWords(describeGifts(best))}`,
    ].join('\n'),
};

/** The rival has paid, and seat 0 has not. */
export function tributeState({ favours, hand, boxes, rival }: Deal): State {
  const placements = [NONE, NONE];
  const gatherings = [gather(NONE, placements)];
  return beforePlacing(2, { favours, placements, gatherings, hands: [hand, null], boxes: [boxes, rival] });
}

export function opened({ favours, boxes, rival }: Deal, gifts: Gifts): Alliance[] {
  return alliances([withGifts(boxes, gifts), rival], favours, STANDARD);
}

function tribesWon(deal: Deal, gifts: Gifts): number {
  return opened(deal, gifts).filter(({ points }) => at(points, 0) > 0).length;
}

const favourOf = ({ favours }: Deal, tribe: Tribe) => at(favours, TRIBES.indexOf(tribe));

/** The fewest other cubes that win a tribe, beside so many that it favours. */
function bidFor(deal: Deal, tribe: Tribe, favoured: number, mayTie: boolean): Bid {
  const resource = favourOf(deal, tribe);
  const [own, theirs] = [change(deal.boxes[tribe], resource, favoured), deal.rival[tribe]];
  const lead = mayTie && own[resource] > theirs[resource] ? 0 : 1;
  const short = worth(theirs, resource, STANDARD) + lead - worth(own, resource, STANDARD);
  return { tribe, favoured, others: Math.max(0, short) };
}

/**
 * The bids that win most tribes, with the fewest cubes. A tribe tells cubes apart only as favoured or not, so any tribute
 * comes down to one of these. Without `mayTie`, a tribe must be won outright.
 */
function bestBids(deal: Deal, mayTie = true): Bid[] {
  const cubes = total(deal.hand);
  const offers = TRIBES.map((tribe) =>
    range(deal.hand[favourOf(deal, tribe)] + 1).map((favoured) => bidFor(deal, tribe, favoured, mayTie)),
  );
  let best = { bids: [] as Bid[], spent: 0 };
  function extend(bids: Bid[], spent: number, left: Counts, from: number): void {
    if ((bids.length - best.bids.length || best.spent - spent) > 0) best = { bids, spent };
    for (let next = from; next < TRIBES.length; next++) {
      const resource = at(deal.favours, next);
      for (const bid of at(offers, next)) {
        const cost = spent + bid.favoured + bid.others;
        if (cost > cubes || bid.favoured > left[resource]) continue;
        extend([...bids, bid], cost, change(left, resource, -bid.favoured), next + 1);
      }
    }
  }
  extend([], 0, deal.hand, 0);
  return best.bids;
}

/** Favoured cubes go first, so that none is spent in making up another tribe's number. */
function giftsFor(deal: Deal, bids: readonly Bid[]): Gifts {
  let gifts = bids.reduce<Gifts>(
    (so, { tribe, favoured }) => give(so, tribe, { [favourOf(deal, tribe)]: favoured }),
    {},
  );
  const left = leftInHand(deal.hand, gifts);
  const takers = bids.flatMap(({ tribe, others }) => range(others).map(() => tribe));
  const cubes = RESOURCES.flatMap((resource) => range(left[resource]).map(() => resource));
  for (const [index, resource] of cubes.entries()) {
    gifts = give(gifts, takers[index] ?? at(bids, 0).tribe, { [resource]: 1 });
  }
  return gifts;
}

/** The hand grows until it can just win the game, so that no cube is spare. */
function dealFrom(random: Random): Deal {
  const favours = rollFavours(random);
  const some = (resource: Resource, most: number) => ({ [resource]: random.int(most + 1) });
  const boxesOf = (most: number) =>
    tabulate(TRIBES, (tribe) =>
      [at(favours, TRIBES.indexOf(tribe)), pick(RESOURCES, random)]
        .map((each) => some(each, most))
        .reduce<Counts>(plus, NONE),
    );
  let deal = { favours, hand: NONE, boxes: boxesOf(2), rival: boxesOf(5) };
  while (total(deal.hand) <= HAND.most && bestBids(deal).length < MAJORITY) {
    deal = { ...deal, hand: change(deal.hand, pick(RESOURCES, random), 1) };
  }
  return deal;
}

/** Harder if a tribe must be won on the tie-break, and hardest if one kind of favoured cube must be shared as well. */
function gradeOf(deal: Deal, bids: readonly Bid[]): Grade {
  if (bestBids(deal, false).length === bids.length) return 'easy';
  const spent = bids.filter(({ favoured }) => favoured > 0).map(({ tribe }) => favourOf(deal, tribe));
  return new Set(spent).size < spent.length ? 'hard' : 'medium';
}
