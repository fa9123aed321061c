/** The best five meeples, against rivals whose meeples are shown. Every placement is tried. */
import { at, d6, firstHighest, highest, inWords, pickWeighted, type Random, range, sum, tabulate } from '#base';
import type { Grade, Puzzle, PuzzleKind } from '#engine';
import { allPlacements, gainOf } from '../bots/model/placements.ts';
import { describePlacement } from '../coach/describe.ts';
import { share } from '../rules/gathering.ts';
import { goods } from '../rules/names.ts';
import { type Counts, change, NONE, plus, RESOURCES, type Resource, type SomeCounts, total } from '../rules/pieces.ts';
import { apply, type State } from '../rules/rules.ts';
import type { Favours } from '../rules/scoring.ts';
import { beforePlacing, rollFavours, STANDARD } from './position.ts';

interface Deal {
  readonly favours: Favours;
  readonly mat: Counts;
  /** The meeples of seats 1 and up. */
  readonly rivals: readonly Counts[];
}

export interface BestPlacement extends Puzzle, Deal {
  readonly kind: 'best-placement';
  readonly best: Counts;
  readonly worth: number;
}

export const bestPlacement: PuzzleKind<BestPlacement, SomeCounts> = {
  kind: 'best-placement',
  draw(random) {
    const deal = dealFrom(random);
    const worth = (meeples: Counts) => haulWorth(deal, meeples);
    const bests = bestPlacements(deal);
    const best = bests.find((meeples) => total(meeples) === STANDARD.meeples);
    if (!best || worth(onRichestPiles(deal)) === worth(best)) return null;
    const grade = gradeOf(worth(oneByOne(deal)) === worth(best), bests.length);
    return { kind: 'best-placement', grade, ...deal, best, worth: worth(best) };
  },
  mark(puzzle, meeples) {
    const { hands } = apply(placingState(puzzle), { by: 0, type: 'place', meeples });
    const score = sum(RESOURCES.map((resource) => (hands[0] ?? NONE)[resource] * cubeWorth(puzzle, resource)));
    return { isSolved: score >= puzzle.worth, score, best: puzzle.worth };
  },
  format: ({ favours, mat, rivals, best, worth }) =>
    [
      `The mat holds ${inWords(goods(mat))}. The tribes favour ${[...new Set(favours)].join(', ')}.`,
      ...rivals.map((meeples, index) => `Rival ${index + 1}: ${inWords(describePlacement(meeples))}`),
      `Best, worth ${worth}: ${inWords(describePlacement(best))}`,
    ].join('\n'),
};

/** The rivals have placed, and seat 0 has not. */
export function placingState({ favours, mat, rivals }: Deal): State {
  return beforePlacing(rivals.length + 1, { favours, mat, placements: [null, ...rivals] });
}

/** The most that a cube can be worth to a tribe. */
function cubeWorth({ favours }: Pick<Deal, 'favours'>, resource: Resource): number {
  return favours.includes(resource) ? STANDARD.favouredValue : 1;
}

/** What some meeples on one pile bring in. */
export function pileWorth(deal: Deal, resource: Resource, meeples: number): number {
  const crowd = meeples + sum(deal.rivals.map((rival) => rival[resource]));
  return meeples * share(deal.mat[resource], crowd) * cubeWorth(deal, resource);
}

function haulWorth(deal: Deal, meeples: Counts): number {
  return sum(RESOURCES.map((resource) => pileWorth(deal, resource, meeples[resource])));
}

/** Meeples may stay in camp, since one too many can spoil a pile. */
function bestPlacements(deal: Deal): Counts[] {
  const counts = range(STANDARD.meeples + 1);
  const gains = RESOURCES.map((resource) => counts.map((meeples) => pileWorth(deal, resource, meeples)));
  const bests = highest(counts.flatMap(allPlacements), (piles) => gainOf(piles, gains));
  return bests.map((piles) => tabulate(RESOURCES, (resource) => at(piles, RESOURCES.indexOf(resource))));
}

/** Rivals are drawn to rich piles, as people are. */
function dealFrom(random: Random): Deal {
  const favours = rollFavours(random);
  const mat = tabulate(RESOURCES, () => d6(random) + d6(random));
  const appeal = RESOURCES.map((resource) => mat[resource] * cubeWorth({ favours }, resource));
  const placed = () =>
    range(STANDARD.meeples).reduce((meeples) => change(meeples, pickWeighted(RESOURCES, appeal, random), 1), NONE);
  return { favours, mat, rivals: range(1 + random.int(3)).map(placed) };
}

/** The obvious move: one meeple on each of the richest piles. */
function onRichestPiles(deal: Deal): Counts {
  const riches = (resource: Resource) => deal.mat[resource] * cubeWorth(deal, resource);
  const richest = RESOURCES.toSorted((one, other) => riches(other) - riches(one)).slice(0, STANDARD.meeples);
  return plus(
    NONE,
    tabulate(richest, () => 1),
  );
}

/** A careful player's move: each meeple in turn goes where it adds most. */
function oneByOne(deal: Deal): Counts {
  return range(STANDARD.meeples).reduce(
    (meeples) =>
      firstHighest(
        RESOURCES.map((resource) => change(meeples, resource, 1)),
        (next) => haulWorth(deal, next),
      ),
    NONE,
  );
}

function gradeOf(isFoundOneByOne: boolean, answers: number): Grade {
  if (!isFoundOneByOne) return 'hard';
  return answers > 1 ? 'easy' : 'medium';
}
