/** Every sentence on the screens of Blueprints. */

import { at } from '../../../base/lists.ts';
import type { Seat } from '../../../engine/game.ts';
import { capitalised, counted, listOf } from '../../../ui/words.ts';
import { AWARD_VALUES, type Award, type Honour } from '../rules/awards.ts';
import type { Building, Stack } from '../rules/building.ts';
import { type Card, heightOn, positionOf, SPACES, type Space } from '../rules/card.ts';
import { type Die, type Material, nameDie } from '../rules/dice.ts';
import { type Options, poolSize } from '../rules/options.ts';
import type { Take } from '../rules/rules.ts';
import { PRIZE_THRESHOLDS, type Prize } from '../rules/scoring.ts';
import type { FinalTie } from './selectors/honours.ts';

export type Line = Material | 'bonus';

export const LABELS = {
  pool: 'Pool',
  emptySlot: 'Empty slot',
  newDie: 'new',
  demand: 'In demand',
  demandPlaces: ['1st', '2nd'],
  builders: 'Dice taken',
  spaces: 'Spaces',
  points: 'Building points',
  prizes: 'Prizes',
  you: 'you',
  toMove: 'to move',
  offPlan: 'off plan',
  total: 'Total',
  bonusOpen: 'on plan',
  bonusLost: 'lost',
  claimed: 'claimed',
  outOfReach: 'out of reach',
  finalCount: 'The final count',
  lastRound: 'Last round',
  faceDown: 'Face down',
  winner: 'Winner',
  places: ['1st', '2nd', '3rd', '4th'],
  victoryPoints: 'VP',
  scoringKey: 'How dice score',
} as const;

export const NAMES: Readonly<Record<Line | Award | Prize, string>> = {
  glass: 'Glass',
  wood: 'Wood',
  stone: 'Stone',
  recycled: 'Recycled',
  bonus: 'Bonus',
  gold: 'Gold',
  silver: 'Silver',
  bronze: 'Bronze',
  skyscraper: 'Skyscraper',
  integrity: 'Integrity',
  geometer: 'Geometer',
  materials: 'Materials',
};

export const PRIZE_ASKS: Readonly<Record<Prize, string>> = {
  skyscraper: `A stack of ${PRIZE_THRESHOLDS.skyscraper} or more`,
  integrity: `${PRIZE_THRESHOLDS.integrity} dice of one value`,
  geometer: 'Every value from 1 to 6',
  materials: `${PRIZE_THRESHOLDS.materials} dice of one material`,
};

export function scoringRule(line: Line, { woodPoints, stonePoints, recycledPoints, bonus }: Options): string {
  return {
    glass: 'Its face value',
    wood: `${woodPoints} for each die that it touches`,
    stone: `${stonePoints.join(', ')} by floor`,
    recycled: `${recycledPoints.join(', ')} for the set`,
    bonus: `${bonus} for matching the card`,
  }[line];
}

export const roundOf = (round: number, rounds: number) => `Round ${round} of ${rounds}`;
export const roundName = (round: number) => `Round ${round}`;
const points = (count: number) => counted(count, 'point');
export const victoryPointCount = (count: number) => counted(count, 'victory point');
export const shortVictoryPoints = (count: number) => `${count} ${LABELS.victoryPoints}`;
export const dieName = (die: Die) => capitalised(nameDie(die));

function spaceName(space: Space): string {
  const [row, column] = positionOf(space);
  return `${at(['Back', 'Front'], row)} ${at(['left', 'middle', 'right'], column)}`;
}

export function describeSpace(space: Space, stack: Stack, card: Card | null): string {
  const asked = card && heightOn(card, space);
  const dice = stack.length === 0 ? 'empty' : stack.map(nameDie).join(', then ');
  if (asked === 0 && stack.length === 0) return `${spaceName(space)}: hatched.`;
  return `${spaceName(space)}: ${dice}${asked === null ? '' : `; the card asks for ${asked}`}.`;
}

export function describeBuilding(building: Building, card: Card | null): string {
  return SPACES.map((space) => describeSpace(space, at(building, space), card)).join(' ');
}

export const offer = (gain: number, losesBonus: boolean) =>
  `Scores ${points(gain)}${losesBonus ? ', and gives up the bonus' : ''}.`;

export const PROMPTS = {
  build: 'Your turn: take a die.',
  place: (die: Die) => `${dieName(die)}: tap a space.`,
  noRoom: (die: Die) => `The ${nameDie(die)} fits nowhere. Try another.`,
  trial: (die: Die, gain: number, losesBonus: boolean) => `${dieName(die)}. ${offer(gain, losesBonus)}`,
  'set-aside': 'No die fits your building. Pick one to set aside.',
  discard: 'Now discard a die, to keep it from your rival.',
  letGo: (die: Die, task: 'set-aside' | 'discard') => `${ACTIONS[task]} the ${nameDie(die)}?`,
  wait: (name: string) => `${name} is choosing.`,
  dashedTags: 'A dashed tag gives up the bonus.',
  lookAhead: 'Tap a die to plan ahead.',
  finished: 'Your building is finished.',
  pending: 'Sending your move…',
} as const;

export const ACTIONS = { build: 'Build', wait: 'Build', 'set-aside': 'Set aside', discard: 'Discard' } as const;

export const takeLabel = ({ die, use }: Take) =>
  `${nameDie(die)}${{ built: '', 'set-aside': ', set aside', discarded: ', discarded' }[use]}`;

/** One player's takes. */
export function tellTakes(takes: readonly Take[], names: readonly string[]): string {
  const verbs = { built: 'took', 'set-aside': 'had no room, and set aside', discarded: 'discarded' };
  const deeds = takes.map(({ die, use }) => `${verbs[use]} a ${nameDie(die)}`);
  return takes[0] ? `${at(names, takes[0].seat)} ${listOf(deeds)}.` : '';
}

export const tellNewDice = (dice: readonly Die[]) => `New in the pool: ${listOf(dice.map(nameDie))}.`;
export const tellDemand = (demand: readonly Material[]) => `In demand: ${demand.join(', then ')}.`;
export const tellStarter = (name: string) => `${name} ranks last, and starts the next round.`;
export const tellScores = (round: number, totals: readonly number[], names: readonly string[]) =>
  `Round ${round} is scored: ${listOf(totals.map((total, seat) => `${at(names, seat)} ${total}`))}.`;
export const TELL_LAST_ROUND = 'The last buildings are finished.';

export function tellHonour(
  kind: Award | Prize,
  { seat, tie }: Honour,
  demand: readonly Material[],
  names: readonly string[],
): string {
  const winner = `${NAMES[kind]} goes to ${at(names, seat)}`;
  if (!tie) return `${winner}.`;
  const reason = {
    'first-demand': `more ${demand[0]}, first in demand`,
    'second-demand': `more ${demand[1]}, second in demand`,
    'turn-order': 'level on the dice in demand, but later in turn order',
  }[tie.by];
  return `${winner} in a tie with ${at(names, tie.rival)}: ${reason}.`;
}

export const REVEAL = {
  opening: { title: 'Screens down', text: 'Let us see what everyone built' },
  awards: { title: 'Awards', text: 'For the most building points' },
  prizes: { title: 'Prizes', text: 'For feats of building' },
  noPrizes: 'Nobody claims a prize.',
  scored: (round: number, isLast: boolean) => ({
    title: `Round ${round} is scored`,
    text: isLast ? 'The last of the game' : 'Its awards and prizes now lie face down',
  }),
} as const;

export function tellFinalTie({ winners, rivals, by }: FinalTie, names: readonly string[]): string {
  const named = (seats: readonly Seat[]) => listOf(seats.map((seat) => at(names, seat)));
  if (by === null) return `${named(winners)} are level on points, prizes and awards, and share the win.`;
  const more = by === 'prizes' ? by : `${by} awards`;
  return `${named(winners)} tied on points with ${named(rivals)}, but won more ${more}.`;
}

export const CALCULATOR = {
  material: 'Material',
  value: 'Value',
  help: 'Choose a die, then tap its space. Build each stack from the ground up.',
  full: 'A building has six dice at most. Undo one to change it.',
  undo: 'Undo',
  clear: 'Clear',
  card: (card: Card | null) => (card ? `Card ${card}` : 'Add a card'),
  noCard: 'No card',
  cardTitle: 'The card',
  cardHelp: 'Tap each space until it shows the height on your card. Leave the others hatched.',
  cardHeight: (space: Space, height: number) => `${spaceName(space)}: ${height}`,
  cardTotal: (total: number) => `These heights add up to ${total}, and a card needs 6.`,
  builtOnHatched: (space: Space) => `${spaceName(space)} has dice on it, so it can't be hatched.`,
  cardInUse: 'This card now counts for the bonus.',
} as const;

export const RULES = {
  goal: ({ rounds }: Options) =>
    `You are an architect. In each round you put up a building of six dice, out of sight of the others. This game has ${counted(rounds, 'round')}.`,
  turnTitle: 'On your turn',
  turn: (options: Options, players: number) => [
    `Take one of the ${poolSize(options, players)} dice in the pool. Everyone sees which.`,
    'Put it on an open space, or on a die of the same or a lower value. Hatched spaces stay empty.',
    'If no die in the pool fits, set one aside.',
    ...(players === 2 ? ['With two players, you then discard a die from the pool.'] : []),
    ...(options.turnSeconds === null
      ? []
      : [
          `You have ${counted(options.turnSeconds, 'second')}. At the bell, the move that you are trying is played, or else one is chosen for you.`,
        ]),
  ],
  ghosts: 'The dashed ghosts are your card. You may build otherwise, at the cost of its bonus.',
  pointsTitle: 'Building points',
  touching: 'Dice touch when one is on the other, or when they are on the same floor of neighbouring spaces.',
  victoryTitle: 'Victory points',
  awards: (players: number) =>
    `The best buildings of a round win awards, and then building points are forgotten. With ${players} players:`,
  award: (award: Award) => `${NAMES[award]}: ${shortVictoryPoints(AWARD_VALUES[award])}`,
  prizes: (value: number) => `Each prize is worth ${value}, and goes to one player a round.`,
  tiesTitle: 'Ties, and the end',
  ties: 'A tie goes to whoever built with more of the first material in demand, then of the second, then to the later player in turn order. The last in rank starts the next round.',
  end: ({ openScores }: Options) =>
    `Victory points ${openScores ? 'stay on show' : 'lie face down until the end'}. Most wins; then most prizes; then most gold, silver and bronze.`,
} as const;

export const LESSON = {
  first: 'Tap a die in the pool, then a space. Each space shows what it would score.',
  confirm: 'This is only a preview. Try another die or space, or press Build.',
  /** By the number of dice taken so far, from 1. */
  turns: [
    'A die stacks only on the same or a lower value, so start low. Fill the dashed ghosts exactly for 6 more.',
    'Glass scores its face. Stone scores 2, 3, 5, 8 as the floors go up, so save it for the top.',
    'Wood scores 2 for each die that it touches. Recycled dice score as a set: 2, 5, 10, 15…',
    'The best buildings win awards. Feats, such as a stack of five, win prizes worth 2 victory points.',
    'One die to go. A tie goes to whoever built with more of the materials in demand.',
    'Finished! When the others are too, the screens come down and each material is scored.',
  ],
} as const;
