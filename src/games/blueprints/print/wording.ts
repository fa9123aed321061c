/** Every sentence in the Blueprints kit. Its figures come from the rules. */
import { at } from '../../../base/lists.ts';
import { AWARD_VALUES } from '../rules/awards.ts';
import { USUAL_OPTIONS } from '../rules/options.ts';
import { PRIZES } from '../rules/scoring.ts';
import { NAMES, PRIZE_ASKS } from '../ui/wording.ts';

const { woodPoints, stonePoints, recycledPoints, bonus, prizeValue } = USUAL_OPTIONS;
const { gold, silver, bronze } = AWARD_VALUES;

const FLOORS = ['on the ground', 'one floor up', 'two floors up', 'any higher'];
const SETS = ['one', 'two', 'three', 'four', 'five', 'six'].map((count) => `for ${count}`);

function pointsFor(table: readonly number[], cases: readonly string[]): string {
  return table.map((points, index) => `${points} ${at(cases, index)}`).join(', ');
}

export const AID = {
  title: 'Blueprints scoring aid',
  lead: 'Buildings win awards. Awards and prizes win the game.',
  glass: 'Clear dice. Each scores its value.',
  wood: `Orange dice. Each scores ${woodPoints} for every die that shares a face with it: beside, above or below.`,
  stone: `Black dice. Each scores by its floor: ${pointsFor(stonePoints, FLOORS)}.`,
  recycled: `Green dice. They score as a set: ${pointsFor(recycledPoints, SETS)}.`,
  bonus: `Add ${bonus} if every stack matches your card exactly.`,
  awards: {
    title: 'Awards',
    text: `The best buildings win victory points: gold\u00a0${gold}, silver\u00a0${silver}, bronze\u00a0${bronze}. Three players have no bronze, and two have only silver.`,
  },
  prizes: {
    title: 'Prizes',
    text: [
      `Worth ${prizeValue} each, to one player a round.`,
      ...PRIZES.map((prize) => `${NAMES[prize]}: ${PRIZE_ASKS[prize].toLowerCase()}.`),
    ].join('\n'),
  },
  ties: {
    title: 'Ties',
    text: 'In a round: more dice of the first material in demand, then of the second, then the later player in turn order. At the end: most prizes, then most gold, silver and bronze.',
  },
  credit: 'An unofficial aid to the game by Yves Tourigny (Z-Man Games, 2013).',
} as const;

export const PAD = {
  title: 'Score pad',
  note: 'Building points start again each round. Only awards and prizes count at the end.',
  players: 'Players',
  round: (round: number) => `Round ${round + 1}`,
  building: 'Building total',
  honours: 'Award, prizes',
  total: 'Victory points',
} as const;
