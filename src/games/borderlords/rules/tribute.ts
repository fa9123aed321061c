import { at, highest } from '#base';
import { type Options, tribesIn } from './options.ts';
import {
  type Boxes,
  type Counts,
  type Gifts,
  isNone,
  minus,
  NONE,
  plus,
  RESOURCES,
  type SomeCounts,
  TRIBES,
  type Tribe,
  total,
  withoutZeros,
} from './pieces.ts';
import { type Favours, worth } from './scoring.ts';

/** What a player has to go on while paying tribute. */
export interface Giver {
  readonly hand: Counts;
  readonly boxes: Boxes;
  readonly favours: Favours;
  readonly options: Options;
}

export function withGifts(boxes: Boxes, gifts: Gifts): Boxes {
  return {
    elk: gifts.elk ? plus(boxes.elk, gifts.elk) : boxes.elk,
    wolf: gifts.wolf ? plus(boxes.wolf, gifts.wolf) : boxes.wolf,
    bear: gifts.bear ? plus(boxes.bear, gifts.bear) : boxes.bear,
    beaver: gifts.beaver ? plus(boxes.beaver, gifts.beaver) : boxes.beaver,
    fox: gifts.fox ? plus(boxes.fox, gifts.fox) : boxes.fox,
  };
}

/** What is still in hand after the gifts. A count is negative if they give more than there is. */
export function leftInHand(hand: Counts, gifts: Gifts): Counts {
  return Object.values(gifts).reduce<Counts>(minus, hand);
}

export function give(gifts: Gifts, tribe: Tribe, cubes: SomeCounts): Gifts {
  if (total(cubes) === 0) return gifts;
  return { ...gifts, [tribe]: withoutZeros(plus(plus(NONE, gifts[tribe] ?? {}), cubes)) };
}

/** Sends each cube still in hand to the first tribe that favours it. */
export function favouredFirst({ hand, favours }: Giver, draft: Gifts): Gifts {
  const left = leftInHand(hand, draft);
  return RESOURCES.reduce((gifts, resource) => {
    const tribe = TRIBES[favours.indexOf(resource)];
    return tribe && left[resource] > 0 ? give(gifts, tribe, { [resource]: left[resource] }) : gifts;
  }, draft);
}

/** At the bell the draft stands; favoured cubes go first; the rest go to the tribe that then has most from this player. */
export function completeTribute(giver: Giver, draft: Gifts): Gifts {
  if (isNone(leftInHand(giver.hand, draft))) return draft;
  const gifts = favouredFirst(giver, draft);
  const rest = leftInHand(giver.hand, gifts);
  // A draft that gives too much is left as it is, for the rules to refuse.
  if (RESOURCES.some((resource) => rest[resource] < 0)) return gifts;
  const boxes = withGifts(giver.boxes, gifts);
  const richest = highest(tribesIn(giver.options), (tribe) =>
    worth(boxes[tribe], at(giver.favours, TRIBES.indexOf(tribe)), giver.options),
  );
  return give(gifts, at(richest, 0), rest);
}
