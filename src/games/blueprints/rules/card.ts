import { at, range, sum } from '#base';

export const ROWS = 2;
export const COLUMNS = 3;
/** The usual `buildingSize`, and the least and most that a designer may choose. */
export const DICE_IN_A_BUILDING = 6;
export const SMALLEST_BUILDING = 4;
export const LARGEST_BUILDING = 8;

/** One of a card's six spaces, counted along the rows from 0. Events write it as `[row, column]`. */
export type Space = number;
export type Position = readonly [row: number, column: number];

export const SPACES: readonly Space[] = range(ROWS * COLUMNS);

/** By space. "Top" would be taken for the top of a stack. */
export const SPACE_IDS = ['backLeft', 'backMiddle', 'backRight', 'frontLeft', 'frontMiddle', 'frontRight'] as const;

export function spaceAt([row, column]: Position): Space {
  return row * COLUMNS + column;
}

export function positionOf(space: Space): Position {
  return [Math.floor(space / COLUMNS), space % COLUMNS];
}

const NEIGHBOURS = SPACES.map((space) => {
  const [row, column] = positionOf(space);
  return SPACES.filter((other) => {
    const [otherRow, otherColumn] = positionOf(other);
    return Math.abs(row - otherRow) + Math.abs(column - otherColumn) === 1;
  });
});

/** The spaces that share a side with this one. */
export function neighboursOf(space: Space): readonly Space[] {
  return at(NEIGHBOURS, space);
}

/** A blueprint card as its two rows of heights, `0` for a hatched space: `210/120`. */
export type Card = string;

export function isCardOfAnySize(text: string): boolean {
  return /^[0-3]{3}\/[0-3]{3}$/.test(text) && sizeOf(text) >= SMALLEST_BUILDING && sizeOf(text) <= LARGEST_BUILDING;
}

export function isCard(text: string, buildingSize = DICE_IN_A_BUILDING): boolean {
  return isCardOfAnySize(text) && sizeOf(text) === buildingSize;
}

/** How many dice the card asks for in all. */
export function sizeOf(card: Card): number {
  return sum(heightsOf(card));
}

export function heightsOf(card: Card): number[] {
  return SPACES.map((space) => heightOn(card, space));
}

export function cardWith(heights: readonly number[]): Card {
  return `${heights.slice(0, COLUMNS).join('')}/${heights.slice(COLUMNS).join('')}`;
}

const ZERO = '0'.charCodeAt(0);

/** How many dice the card asks for on a space. */
export function heightOn(card: Card, space: Space): number {
  return card.charCodeAt(space < COLUMNS ? space : space + 1) - ZERO;
}

export function isHatched(card: Card, space: Space): boolean {
  return heightOn(card, space) === 0;
}
