import { at, pick, Refusal } from '#base';
import type { Grade, Puzzle, PuzzleKind } from '#engine';
import { type Building, checkFits, EMPTY_BUILDING, formatBuilding, withDie } from '../rules/building.ts';
import { type Card, DICE_IN_A_BUILDING, type Space } from '../rules/card.ts';
import { DECK } from '../rules/deck.ts';
import { countOf } from '../rules/dice.ts';
import { prizesClaimed } from '../rules/scoring.ts';
import { FULL_BAG, rollDice } from './deal.ts';
import { message } from './messages/index.ts';
import { formatDie, parseDie } from './notation.ts';
import { bestBuilding, obviousBuilding, pointsOf } from './search.ts';

/** Six dice, to be built in any order. */
export interface BestBuilding extends Puzzle {
  readonly kind: 'best-building';
  readonly card: Card;
  /** Lowest first. */
  readonly dice: readonly string[];
  readonly best: string;
  readonly points: number;
}

/** A die, by its place in the puzzle's list, and where it goes. */
export interface Placement {
  readonly slot: number;
  readonly space: Space;
}

/** By how many dice are wood or stone. Only their points depend on where they go. */
const GRADE_BY_FUSSY_DICE: readonly (Grade | null)[] = [null, null, 'easy', 'easy', 'medium', 'hard', 'hard'];
/** One tower in this many is kept. Otherwise most answers would be towers, and "build a tower" would solve them. */
const TOWER_ODDS = 12;

export const bestBuildingKind: PuzzleKind<BestBuilding, readonly Placement[]> = {
  kind: 'best-building',

  draw(random, wanted) {
    const card = pick(DECK, random);
    const dice = rollDice(FULL_BAG, DICE_IN_A_BUILDING, random, pick(['wood', 'stone'], random));
    const grade = GRADE_BY_FUSSY_DICE[countOf(dice, 'wood') + countOf(dice, 'stone')];
    if (!grade || grade !== (wanted ?? grade)) return null;
    const building = bestBuilding(card, dice);
    const points = pointsOf(building, card);
    if (pointsOf(obviousBuilding(card, dice), card) === points) return null;
    if (prizesClaimed(building).includes('skyscraper') && random.int(TOWER_ODDS) > 0) return null;
    return { kind: 'best-building', card, dice: dice.map(formatDie), best: formatBuilding(building), points, grade };
  },

  mark(puzzle, placements) {
    const slots = placements.map(({ slot }) => slot).sort();
    if (slots.join() !== [...puzzle.dice.keys()].join()) throw new Refusal('malformed', message('everyDie'));
    const points = pointsOf(buildingOf(puzzle, placements), puzzle.card);
    return { isSolved: points === puzzle.points, score: points, best: puzzle.points };
  },

  format: ({ card, dice, best, points }) =>
    `On the card ${card}, make the best building of ${dice.join(' ')}.\nAnswer: ${best} scores ${points}.`,
};

/** A low die slips in under higher ones, since any order is allowed. Of two with one value, the later is on top. */
export function buildingOf({ card, dice }: BestBuilding, placements: readonly Placement[]): Building {
  return placements
    .map(({ slot, space }) => ({ die: parseDie(at(dice, slot)), space }))
    .sort((a, b) => a.die.value - b.die.value)
    .reduce((building, { die, space }) => {
      checkFits({ card, building }, space, die);
      return withDie(building, space, die);
    }, EMPTY_BUILDING);
}
