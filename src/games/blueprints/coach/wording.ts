/** All that the coach says. */
import { at } from '../../../base/lists.ts';
import { spaceAt } from '../rules/card.ts';
import { type Die, type Material, nameDie } from '../rules/dice.ts';
import type { Move } from '../rules/events.ts';
import type { Prize } from '../rules/scoring.ts';
import type { View } from '../rules/view.ts';

/** As the screens name them. "Top" would be taken for the top of a stack. */
const ROW_NAMES = ['back', 'front'];
const COLUMN_NAMES = ['left', 'middle', 'right'];

export function describe({ mine }: View, move: Move): string {
  if (move.type === 'discard') return `Discard the ${nameDie(move)}.`;
  if (!move.space) return `Set the ${nameDie(move)} aside.`;
  const place = `${at(ROW_NAMES, move.space[0])} ${at(COLUMN_NAMES, move.space[1])}`;
  const under = mine?.building[spaceAt(move.space)]?.at(-1);
  return `Put the ${nameDie(move)} on the ${under ? `${nameDie(under)} at the ${place}` : `${place} space`}.`;
}

const points = (count: number) => `${count} building point${count === 1 ? '' : 's'}`;
const other = (players: number) => (players === 2 ? 'your opponent' : 'another player');

/** A chance as people say it. Playouts can't show that a thing is certain. */
const odds = (chance: number) => (chance >= 0.95 ? 'nearly always' : `about ${Math.round(chance * 10)} times in 10`);

const PROGRESS: Readonly<Record<Prize, (count: number, die: Die) => string>> = {
  skyscraper: (count) => (count === 1 ? 'the foot of a tower' : `a stack of ${count}`),
  integrity: (count, { value }) => (count === 1 ? `a first ${value}` : `${count} dice showing ${value}`),
  geometer: (count) => (count === 1 ? 'a first value' : `${count} different values`),
  materials: (count, { material }) => (count === 1 ? `a first ${material} die` : `${count} ${material} dice`),
};

export const say = {
  nothingFits: 'No die in the pool fits on your building.',
  claims: (prize: Prize, count: number, die: Die) =>
    `It gives you ${PROGRESS[prize](count, die)}, which is a claim to the ${prize} prize.`,
  advances: (prize: Prize, count: number, die: Die, needed: number, chance: number) =>
    `It gives you ${PROGRESS[prize](count, die)}; the ${prize} prize needs ${needed}, and you get there ${odds(chance)}.`,
  finishesCard: (gain: number, bonus: number) => `It adds ${points(gain)}, and finishes your card for ${bonus} more.`,
  keepsToCard: (gain: number, bonus: number) =>
    gain > 0
      ? `It adds ${points(gain)}, and keeps your card's bonus of ${bonus} in reach.`
      : `It keeps your card's bonus of ${bonus} in reach.`,
  scoresMost: (gain: number) => `It adds ${points(gain)}, and no move adds more.`,
  scores: (gain: number) => `It adds ${points(gain)}.`,
  woodWaits: (each: number) => `Wood earns ${points(each)} for each die that you build against it later.`,
  leavesRoom: (value: number) => `A ${value} is low, so most dice can still go on top.`,
  breaksTies: (material: Material, rank: number) =>
    `It helps in a tie, because ${material} is ${rank === 0 ? 'first' : 'second'} in demand.`,
  denies: (players: number, prize: Prize, count: number, die: Die) =>
    `This die would have given ${other(players)} ${PROGRESS[prize](count, die)}, for the ${prize} prize.`,
  deniesTower: (count: number) =>
    `Your opponent's dice could be a stack of ${count}, and this one would go on top, for the skyscraper prize.`,
  deniesPoints: (most: number) => `The die itself could have scored ${points(most)} for your opponent.`,
  spares: (die: Die, gain: number) => `It leaves the ${nameDie(die)}, which would add ${points(gain)} for you.`,
  nothingToShow: 'It neither scores nor wins a prize by itself.',
};
