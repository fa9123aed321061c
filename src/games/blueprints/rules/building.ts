import { at, plain, quote, Refusal, replaced, within } from '#base';
import { message } from '../messages/index.ts';
import { type Card, COLUMNS, DICE_IN_A_BUILDING, heightOn, isHatched, ROWS, SPACES, type Space } from './card.ts';
import { type Die, MATERIALS } from './dice.ts';

/** Dice from the ground up. */
export type Stack = readonly Die[];
/** A stack for each space. */
export type Building = readonly Stack[];

export const EMPTY_BUILDING: Building = SPACES.map(() => []);

/** A player's card and what stands on it. It stays behind their screen until the round is scored. */
export interface Site {
  readonly card: Card;
  readonly building: Building;
}

/** By a loop, because `flat` adds a quarter to the time of a game between bots. */
export function diceOf(building: Building): Die[] {
  const dice: Die[] = [];
  for (const stack of building) for (const die of stack) dice.push(die);
  return dice;
}

export function withDie(building: Building, space: Space, die: Die): Building {
  return replaced(building, space, [...at(building, space), die]);
}

/** A die goes on the ground, or on a die of equal or lower value. */
function lowestOn(stack: Stack): number {
  return stack.at(-1)?.value ?? 1;
}

/** For each space, the lowest value that can go there. None can on a hatched one. */
export function lowestValues({ card, building }: Site): number[] {
  return building.map((stack, space) => (isHatched(card, space) ? 7 : lowestOn(stack)));
}

function checkBears(stack: Stack, die: Die): void {
  const below = lowestOn(stack);
  if (die.value < below) throw new Refusal('too-low', message('refusal.tooLow', { value: die.value, below }));
}

export function legalSpaces(site: Site, die: Die): Space[] {
  const lowest = lowestValues(site);
  return SPACES.filter((space) => die.value >= at(lowest, space));
}

export function checkFits({ card, building }: Site, space: Space, die: Die): void {
  if (isHatched(card, space)) throw new Refusal('hatched', message('refusal.hatched'));
  checkBears(at(building, space), die);
}

export function matchesCard({ card, building }: Site): boolean {
  return building.every((stack, space) => stack.length === heightOn(card, space));
}

const initialOf = (material: string) => material.charAt(0).toUpperCase();

/** Reads `W2S3S5 G6 . / R1 R4 .`: two rows of three stacks, each from the ground up. Refuses what the rules forbid. */
export function parseBuilding(text: string, { buildingSize = DICE_IN_A_BUILDING } = {}): Building {
  const rows = plain(text)
    .split('/')
    .map((row) => row.trim().split(/\s+/));
  if (rows.length !== ROWS || rows.some((row) => row.length !== COLUMNS)) {
    throw new Refusal('malformed', message('notation.notABuilding', { text: quote(text) }));
  }
  const building = rows.flatMap((row, rowIndex) =>
    row.map((stack, column) =>
      within(message('notation.place', { row: rowIndex + 1, stack: column + 1 }), () => parseStack(stack)),
    ),
  );
  const { length } = diceOf(building);
  if (length > buildingSize) {
    throw new Refusal('too-many-dice', message('notation.tooManyDice', { dice: length, buildingSize }));
  }
  return building;
}

function parseStack(text: string): Stack {
  const stack: Die[] = [];
  for (const written of text === '.' ? [] : (text.match(/.{1,2}/g) ?? [''])) {
    const material = MATERIALS.find((candidate) => initialOf(candidate) === initialOf(written));
    if (!material || !/^[a-z][1-6]$/i.test(written)) {
      throw new Refusal('malformed', message('notation.notADie', { text: quote(written) }));
    }
    const die = { material, value: Number(written[1]) };
    checkBears(stack, die);
    stack.push(die);
  }
  return stack;
}

export function formatBuilding(building: Building): string {
  const stacks = building.map((stack) => stack.map((die) => initialOf(die.material) + die.value).join('') || '.');
  return `${stacks.slice(0, COLUMNS).join(' ')} / ${stacks.slice(COLUMNS).join(' ')}`;
}
