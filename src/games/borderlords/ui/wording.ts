/** Every sentence of the Borderlords screens. */

import { at } from '../../../base/lists.ts';
import { capitalised, counted, listOf } from '../../../ui/words.ts';
import { goods, the } from '../rules/names.ts';
import { type Options, rewardsFor } from '../rules/options.ts';
import { type Resource, type SomeCounts, type Tribe, total } from '../rules/pieces.ts';

export const nameOf = (thing: Tribe | Resource) => capitalised(thing);

const meeples = (count: number) => counted(count, 'meeple');
const cubes = (count: number) => counted(count, 'cube');

export const BOARD = {
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  over: 'The alliances',
  mat: 'The mat',
  tribes: 'The tribes',
  goods,
  favours: (resource: Resource) => `favours ${resource}`,
  favouredBy: (tribes: readonly Tribe[]) => (tribes.length > 0 ? `Favoured by ${listOf(tribes.map(the))}.` : ''),
  yours: (value: number) => `You: ${value}`,
  soFar: 'Gathered so far',
  all: 'All',
  you: '(you)',
  lockedIn: 'Locked in',
  deciding: 'Deciding',
  lockIn: 'Lock in',
  unlock: 'Unlock',
  sending: 'Sending…',
  waiting: (others: number) => `Waiting for ${counted(others, 'player')}.`,
};

export const PLACING = {
  nonePlaced: { title: 'Lock in with no meeples placed?', no: 'Keep placing', yes: 'Gather nothing' },
  prompt: (left: number) =>
    left > 0
      ? `Tap a pile to send a meeple: ${left}\u00a0to\u00a0go.`
      : 'All placed. Lock in, or tap a meeple to take it back.',
  send: (resource: Resource, onMat: number, placed: number) =>
    `Place on ${resource}: ${cubes(onMat)}, ${meeples(placed)} of yours`,
  takeBack: (resource: Resource) => `Take a meeple back from ${resource}`,
  title: 'Place your meeples',
  note: 'In secret. Meeples on one pile share it equally.',
  placed: (placement: SomeCounts) => `Meeples placed: ${goods(placement)}`,
};

export const TRIBUTE = {
  hand: 'Your hand',
  pile: (resource: Resource, count: number) => `${nameOf(resource)}: ${count} in hand`,
  chest: (tribe: Tribe, favoured: Resource, inside: SomeCounts, value: number) =>
    `Give to ${the(tribe)}, who favour ${favoured}. Your chest holds ${goods(inside)}, worth ${value}`,
  portion: 'Each tap gives',
  portions: { all: 'All', half: 'Half', one: 'One' },
  favouredFirst: 'Favoured first',
  undo: 'Undo',
  prompt: (count: number, resource: Resource) => `Tap a chest to give it ${count} ${resource}.`,
  stillToGive: (count: number) => `${count} left to give`,
  allGiven: 'Every cube is in a chest. Lock in when you are sure.',
  emptyHand: 'You have nothing to give this round. Lock in to go on.',
  atTheBell: 'At the bell',
  bellGift: (tribe: Tribe, gift: SomeCounts) => `${goods(gift)} to ${the(tribe)}.`,
  title: 'Pay your tribute',
  note: 'Every cube goes into a chest, and the chests stay shut until the end.',
  inHand: 'In hand',
};

export const REVEAL = {
  rollOff: 'The roll-off',
  rollsFirst: 'Rolls first',
  rolled: (totals: readonly number[]) => totals.join(', then '),
  favours: 'What each tribe favours',
  rolls: (name: string, dice: readonly number[]) => `${name} rolls ${dice.join(' and ')}.`,
  supply: (round: number) => `The supply for round ${round}`,
  short: (left: number) => (left === 0 ? 'Supply empty' : `Only ${left} left`),
  gathering: 'The gathering',
  hauls: 'Cubes gathered',
  division: (onMat: number, crowd: number, each: number) => {
    if (crowd === 0) return 'Nobody came';
    return each === 0 ? `Too few for ${crowd}` : `${onMat} ÷ ${crowd} = ${each} each`;
  },
  stays: (left: number, isLastRound: boolean) => {
    if (isLastRound) return `${left} wasted`;
    return left === 1 ? '1 stays' : `${left} stay`;
  },
  takes: (name: string, count: number) => `${name}, with ${meeples(count)}:`,
};

/** How one player stands with one tribe. */
interface Suitor {
  readonly name: string;
  readonly value: number;
  /** Favoured cubes given. */
  readonly favoured: number;
  readonly points: number;
}

export const FINALE = {
  opens: (tribe: Tribe) => `${capitalised(the(tribe))} open their chests`,
  worth: (favoured: Resource, value: number) => `Each cube of ${favoured} is worth ${value} to them.`,
  scores: 'Points',
  unwooed: 'Nobody gave them anything.',
  allies: ({ name, value }: Suitor) => `${name} wins them with ${value}.`,
  places: (scorers: readonly Suitor[]) => `${listOf(scorers.map(({ name, points }) => `${name} scores ${points}`))}.`,
  nobody: 'Nobody wins them.',
  tieBroken: (resource: Resource, value: number, tied: readonly Suitor[]) =>
    `Tied on ${value}, so most ${resource} decides: ${tied.map(({ name, favoured }) => `${name} ${favoured}`).join(', ')}.`,
  deadHeat: (resource: Resource, { value, favoured }: Suitor, level: readonly Suitor[]) =>
    `${listOf(level.map(({ name }) => name))} tie on ${value} with ${favoured} ${resource} each, so they score nothing.`,
  gave: (name: string, gift: SomeCounts) => `${name} gave ${goods(gift)}, worth`,
};

export const LOG = {
  rollOff: (name: string) => `${name} wins the roll-off.`,
  favour: (tribe: Tribe, resource: Resource) => `${capitalised(the(tribe))} favour ${resource}.`,
  supply: (round: number, mat: SomeCounts) => `Round ${round}: the mat holds ${goods(mat)}.`,
  short: (resource: Resource) => `The supply of ${resource} has run out.`,
  gathers: (name: string, placed: SomeCounts, gathered: SomeCounts) =>
    `${name} places ${meeples(total(placed))} and gathers ${goods(gathered)}.`,
  left: (left: SomeCounts) => `Left on the mat: ${goods(left)}.`,
  paid: (round: number) => `The tribute for round ${round} is paid.`,
};

export const LESSON = {
  place: 'Win tribes with gifts. First gather some: tap a big pile that has a tribe’s shield beside it.',
  share: 'Meeples on a pile share it equally, and your rivals are choosing too. Spread the rest.',
  lockPlacement: 'Nobody sees your meeples until everyone is ready. Lock in!',
  favoured: (value: number) => `A favoured cube is worth ${value} to its tribe, any other 1. Try “Favoured first”.`,
  rest: 'Only the best giver wins a tribe. Tap a chest to add to one that you can win.',
  lockTribute: 'Lock in, and the chests open. A full game has three rounds before they do.',
};

function rewardRule(rewards: readonly number[]): string {
  const tie = 'On a tie, more favoured cubes is ahead';
  if (rewards.length === 1)
    return `the highest value wins each tribe, for ${counted(at(rewards, 0), 'point')}. ${tie}; if that ties too, nobody wins it.`;
  return `each tribe gives ${listOf(rewards.map(String))} points, from the highest value down. ${tie}; players still tied use up their places and score nothing, as does giving nothing.`;
}

export const rulesFor = (options: Options, players: number) => ({
  aim: `Five tribes hold the border, and reward those who give them most. The game has ${counted(options.rounds, 'round')}, and everyone plays at once.`,
  place: {
    title: '1. Place meeples, in secret',
    text: `Dice add cubes to six piles, from a supply of ${options.supply} each. Spread your ${meeples(options.meeples)} over them as you like.`,
  },
  gather: {
    title: '2. Gather',
    text: 'Every meeple on a pile takes the same whole number of cubes, and the rest wait for the next round. If meeples outnumber cubes, nobody gets any.',
    example: '8 wheat, 3 meeples: 2 each, and 2 stay.',
  },
  tribute: {
    title: '3. Pay tribute, in secret',
    text: `Put all that you gathered into the tribes’ chests, for good. A cube is worth ${options.favouredValue} to a tribe that favours it, and 1 to any other.`,
  },
  gift: (value: number) => `If the Fox favour wine, 2 wine and 1 gold are worth ${value}.`,
  end: {
    title: 'The chests open',
    text: `After the last round, ${rewardRule(rewardsFor(options, players).slice(0, players))} Most points wins, and players who are level share the game.`,
  },
  bell: {
    title:
      options.seconds === null
        ? 'If the host goes on without you'
        : `At the bell, after ${counted(options.seconds, 'second')}`,
    text: 'What you have done so far stands. Cubes still in hand go to the first tribe that favours them, and any others to the tribe that has most from you.',
  },
});
