import * as z from 'zod';
import { at, Refusal, sum, type Text } from '#base';
import { clockOption, dial, labelled } from '#engine';
import { message } from '../messages/index.ts';
import { type Card, DICE_IN_A_BUILDING, LARGEST_BUILDING, SMALLEST_BUILDING, sizeOf } from './card.ts';
import { DICE_OF_EACH_MATERIAL, MATERIALS, type Material } from './dice.ts';
import { cardSchema } from './events.ts';

/** The bots' search counts each material in four bits. */
const MOST_OF_A_MATERIAL = 15;
export const DICE_IN_DEMAND = 2;

const points = z.int().min(0).max(99);

const scoringTable = (title: Text, usual: number[], longest = usual.length) =>
  labelled(z.array(points).min(usual.length).max(longest).default(usual), { title, group: 'designer' });

const ownPrizeValue = (title: Text) =>
  labelled(points.nullable().default(null), { title, description: message('option.ownValueHelp'), group: 'designer' });

export const optionsSchema = z.strictObject({
  deck: labelled(z.array(cardSchema).max(200).nullable().default(null), {
    title: message('option.deck'),
    description: message('option.deckHelp'),
    group: 'designer',
  }),
  openScores: labelled(z.boolean().default(false), { title: message('option.openScores') }),
  turnSeconds: clockOption(message('option.turnSeconds'), null, [20, 30, 45, 60, 120]),
  rounds: dial(message('option.rounds'), 3, 1, 6),
  poolSize: labelled(z.int().min(2).max(12).nullable().default(null), {
    title: message('option.poolSize'),
    description: message('option.poolSizeHelp'),
    group: 'designer',
  }),
  buildingSize: dial(message('option.buildingSize'), DICE_IN_A_BUILDING, SMALLEST_BUILDING, LARGEST_BUILDING, {
    description: message('option.buildingSizeHelp'),
  }),
  bag: labelled(
    z
      .array(z.int().min(0).max(MOST_OF_A_MATERIAL))
      .length(MATERIALS.length)
      .default(MATERIALS.map(() => DICE_OF_EACH_MATERIAL)),
    { title: message('option.bag'), group: 'designer' },
  ),
  bonus: dial(message('option.bonus'), 6, 0, 99),
  prizeValue: dial(message('option.prizeValue'), 2, 0, 99),
  skyscraperValue: ownPrizeValue(message('option.skyscraperValue')),
  integrityValue: ownPrizeValue(message('option.integrityValue')),
  geometerValue: ownPrizeValue(message('option.geometerValue')),
  materialsValue: ownPrizeValue(message('option.materialsValue')),
  glassPoints: scoringTable(message('option.glassPoints'), [1, 2, 3, 4, 5, 6]),
  woodPoints: dial(message('option.woodPoints'), 2, 0, 99),
  stonePoints: scoringTable(message('option.stonePoints'), [2, 3, 5, 8]),
  recycledPoints: scoringTable(message('option.recycledPoints'), [2, 5, 10, 15, 20, 30], LARGEST_BUILDING),
});

export type Options = z.infer<typeof optionsSchema>;

export const USUAL_OPTIONS: Options = optionsSchema.parse({});

export function materialsIn({ bag }: Options): Material[] {
  return MATERIALS.filter((_, index) => at(bag, index) > 0);
}

export function poolSize(options: Options, players: number): number {
  return options.poolSize ?? at([8, 9, 7], players - 2);
}

/** Refuses options that are each in range, but with which a round could not be played to its end. */
export function checkPlayable(options: Options, players: number): void {
  const { bag, buildingSize, deck } = options;
  if (bag.filter((dice) => dice > 0).length < DICE_IN_DEMAND) {
    throw new Refusal('small-bag', message('refusal.oneMaterial'));
  }
  const builds = players * buildingSize;
  const discards = players === 2 ? builds - 1 : 0;
  const needed = DICE_IN_DEMAND + builds + discards;
  if (sum(bag) < needed) {
    throw new Refusal('small-bag', message('refusal.smallBag', { players, buildingSize, needed, dice: sum(bag) }));
  }
  for (const card of deck ?? []) checkSize(card, options);
}

export function checkSize(card: Card, { buildingSize }: Options): void {
  const dice = sizeOf(card);
  if (dice !== buildingSize) throw new Refusal('card-size', message('refusal.cardSize', { card, dice, buildingSize }));
}
