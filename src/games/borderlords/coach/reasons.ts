/** Why a move is a good one: a few facts from the player's view, the weightiest first. */

import { allOf, at, highest, range, seeded, sentences, sum, type Text } from '#base';
import { USUAL_BUDGET } from '#engine';
import { soundMixes } from '../bots/hard.ts';
import { cubeValues, ownSide } from '../bots/model/piles.ts';
import { oddsOf, together } from '../bots/placing/mixes.ts';
import { sketch } from '../bots/tribute/blotto.ts';
import { rivalsFrom, rivalsIn } from '../bots/tribute/reply.ts';
import { message } from '../messages/index.ts';
import type { Move } from '../rules/events.ts';
import { share } from '../rules/gathering.ts';
import { quantity, termFor } from '../rules/names.ts';
import { tribesIn } from '../rules/options.ts';
import { type Gifts, isNone, NONE, RESOURCES, type SomeCounts, TRIBES, type Tribe } from '../rules/pieces.ts';
import { worth } from '../rules/scoring.ts';
import { withGifts } from '../rules/tribute.ts';
import { gatheredBy, type View } from '../rules/view.ts';

const MOST_REASONS = 3;
const LIKELY = 0.5;
/** A gift is small if the tribe has less than this part of an even share. */
const SMALL_GIFT = 0.4;
/** In cubes: a smaller lead in a resource is no reason for anything. */
const CLEAR_LEAD = 3;
/** For the odds of each tribe, which are only told roughly. */
const ROUGHLY = { effort: 4 };

/** A tribe, and the value that it has from the player. */
interface Stake {
  readonly tribe: Tribe;
  readonly value: number;
}

const tellStake = ({ tribe, value }: Stake) => message('why.stake', { tribe: termFor(tribe), value });

export function explain(view: View, move: Move): Text {
  const reasons = move.type === 'place' ? whyPlace(view, move.meeples) : whyGive(view, move.gifts);
  return sentences(reasons.filter((reason) => reason !== undefined).slice(0, MOST_REASONS));
}

function whyPlace(view: View, meeples: SomeCounts): (Text | undefined)[] {
  const piles = prospects(view, meeples);
  const haul = Math.round(sum(piles.map(({ take }) => take)));
  if (haul === 0) return [message('why.nothingToGather')];
  const worthOf = ({ take, value }: (typeof piles)[number]) => take * value;
  const best = at(highest(piles, worthOf), 0);
  const fans = TRIBES.filter((_, tribe) => best.value > 1 && view.favours[tribe] === best.resource);
  const richestFirst = piles.toSorted((a, b) => b.cubes * b.value - a.cubes * a.value);
  const quiet = richestFirst.find(({ take, emptyChance }) => take > 0 && emptyChance > LIKELY);
  const left = richestFirst.find(({ own }) => own === 0);
  const isPassedOver =
    left && piles.some(({ own, cubes, value }) => own > 0 && cubes * value < left.cubes * left.value);
  const pileOf = ({ resource, cubes }: (typeof piles)[number]) => quantity(resource, cubes);
  const value = Math.round(sum(piles.map(worthOf)));
  return [
    message(fans.length > 0 ? 'why.bestPileIsFavoured' : 'why.bestPile', {
      pile: pileOf(best),
      value: best.value,
      tribes: allOf(fans.map(termFor)),
    }),
    isPassedOver && left.crowd >= 1
      ? message('why.crowded', { pile: pileOf(left), rivals: Math.round(left.crowd) })
      : quiet && message('why.alone', { pile: pileOf(quiet) }),
    message(value > haul ? 'why.haulIsWorthMore' : 'why.haul', { cubes: haul, value }),
  ];
}

/** What to expect on each pile, if the opponents place as `hard` thinks they will. */
function prospects(view: View, meeples: SomeCounts) {
  const mixes = soundMixes(view, USUAL_BUDGET, seeded('reasons'));
  const crowds = rivalsIn(view)
    .map((seat) => oddsOf(view, at(mixes, seat)))
    .reduce(together);
  return RESOURCES.map((resource, index) => {
    const [cubes, own, odds] = [view.mat[resource], meeples[resource] ?? 0, at(crowds, index)];
    return {
      resource,
      cubes,
      own,
      value: at(cubeValues(view), index),
      take: sum(odds.map((chance, others) => chance * own * share(cubes, own + others))),
      crowd: sum(odds.map((chance, others) => chance * others)),
      emptyChance: at(odds, 0),
    };
  });
}

function whyGive(view: View, gifts: Gifts): (Text | undefined)[] {
  const { hand, boxes } = ownSide(view);
  if (isNone(hand)) return [message('why.nothingToGive')];
  const { favours, options } = view;
  const filled = withGifts(boxes, gifts);
  const stakes = tribesIn(options).map((tribe, index) => ({
    tribe,
    value: worth(filled[tribe], at(favours, index), options),
  }));
  const evenShare = sum(stakes.map(({ value }) => value)) / stakes.length;
  const main = stakes.filter(({ value }) => value >= evenShare);
  const small = stakes.filter(({ value }) => value < SMALL_GIFT * evenShare);
  const favoured = sum(stakes.map(({ tribe }, index) => gifts[tribe]?.[at(favours, index)] ?? 0));
  const tokens = small.filter(({ value }) => value > 0).map(({ tribe }) => termFor(tribe));
  const isLast = view.round === options.rounds - 1;
  const paid = { ...view, mine: { placement: null, hand: NONE, boxes: filled } };
  return [
    isLast ? lastWord(paid, stakes) : message('why.builds', { stakes: allOf(main.map(tellStake)) }),
    ...(options.favouredValue > 1 ? holdings(view, main, small) : []).slice(0, 1),
    isLast && tokens.length > 0 ? message('why.token', { tribes: allOf(tokens) }) : undefined,
    favoured > 0 && options.favouredValue > 1
      ? message('why.favoured', { cubes: favoured, value: options.favouredValue })
      : undefined,
  ];
}

/** Which tribes the full boxes are likely to win. */
function lastWord(view: View, stakes: readonly Stake[]): Text {
  const rivals = rivalsFrom(view, sketch(view, ROUGHLY, seeded('reasons')));
  const odds = stakes.map(({ value }, tribe) =>
    rivals.reduce(
      (chance, { offers }) => (chance * offers.filter((offer) => at(offer, tribe) < value).length) / offers.length,
      1,
    ),
  );
  const likely = stakes.filter((_, tribe) => at(odds, tribe) > LIKELY);
  if (likely.length > 0) return message('why.likely', { count: likely.length, stakes: allOf(likely.map(tellStake)) });
  const [best = 0] = highest(range(stakes.length), (tribe) => at(odds, tribe));
  return message('why.longShot', { stake: tellStake(at(stakes, best)) });
}

/** Where the move follows who has gathered most of what a tribe favours. It gives no totals, which a host may hide. */
function holdings(view: View, main: readonly Stake[], small: readonly Stake[]): Text[] {
  const own = gatheredBy(view, ownSide(view).seat);
  const rivals = rivalsIn(view).map((seat) => gatheredBy(view, seat));
  const holdingFor = ({ tribe }: Stake) => {
    const resource = at(view.favours, TRIBES.indexOf(tribe));
    const theirs = Math.max(...rivals.map((cubes) => cubes[resource]));
    return { tribe: termFor(tribe), resource: termFor(resource), own: own[resource], theirs };
  };
  const ahead = main.map(holdingFor).filter(({ own, theirs }) => own - theirs >= CLEAR_LEAD);
  const behind = small.map(holdingFor).filter(({ own, theirs }) => theirs - own >= CLEAR_LEAD);
  return [
    ...ahead.map(({ tribe, resource }) => message('why.edge', { tribe, resource })),
    ...behind.map(({ tribe, resource }) => message('why.concedes', { tribe, resource, players: view.players })),
  ];
}
