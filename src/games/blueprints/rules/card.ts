import { at, range, sum } from '#base';

export const ROWS = 2;
export const COLUMNS = 3;
export const DICE_IN_A_BUILDING = 6;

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

export function isCard(text: string): boolean {
  return /^[0-3]{3}\/[0-3]{3}$/.test(text) && sum(SPACES.map((space) => heightOn(text, space))) === DICE_IN_A_BUILDING;
}

const ZERO = '0'.charCodeAt(0);

/** How many dice the card asks for on a space. */
export function heightOn(card: Card, space: Space): number {
  return card.charCodeAt(space < COLUMNS ? space : space + 1) - ZERO;
}

export function isHatched(card: Card, space: Space): boolean {
  return heightOn(card, space) === 0;
}
