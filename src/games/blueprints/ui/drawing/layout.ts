/** Where a card and the dice on it fall in a drawing. */
import { at } from '#base';
import { COLUMN_PITCH, cornerOf, EDGE, type Point, project, ROW_PITCH } from '../../art/projection.ts';
import type { Building } from '../../rules/building.ts';
import { type Card, heightOn, positionOf, SPACES, type Space } from '../../rules/card.ts';

/** How far the card reaches beyond its dice, in dice. */
export const MARGIN = 0.48;
export const CARD_WIDTH = 2 * COLUMN_PITCH + 1 + 2 * MARGIN;
export const CARD_DEPTH = ROW_PITCH + 1 + 2 * MARGIN;

/** A die's place in a building. Floors count from 0. */
export interface Spot {
  readonly space: Space;
  readonly floor: number;
}

export interface Frame extends Point {
  readonly width: number;
  readonly height: number;
}

/** A point of the die on a spot, measured in dice from its near left bottom corner. */
export function pointOf({ space, floor }: Spot, right = 0, back = 0, up = 0): Point {
  const corner = cornerOf(positionOf(space));
  return project(corner[0] + right, corner[1] + back, floor + up);
}

/** The part of the picture that holds the card, and stacks of the given heights. */
export function frameFor(heightAt: (space: Space) => number): Frame {
  const border = 0.12 * EDGE;
  const [right, back] = [CARD_WIDTH - MARGIN, CARD_DEPTH - MARGIN];
  const tops = SPACES.map((space) => pointOf({ space, floor: heightAt(space) }, 0, 1).y);
  const x = project(-MARGIN, -MARGIN).x - border;
  const y = Math.min(project(-MARGIN, back).y, ...tops) - 2 * border;
  return { x, y, width: project(right, back).x + border - x, height: project(right, -MARGIN).y + 2 * border - y };
}

/** A closer look, for a small picture: the stacks and their notes, at least so many dice wide, and not all the card. */
export function closeFrameFor(heightAt: (space: Space) => number, diceAcross: number): Frame {
  const stacked = SPACES.filter((space) => heightAt(space) > 0);
  const feet = stacked.map((space) => pointOf({ space, floor: 0 }));
  const tops = stacked.map((space) => pointOf({ space, floor: heightAt(space) }, 0, 1).y);
  const [left, right] = [Math.min(...feet.map(({ x }) => x)), Math.max(...feet.map(({ x }) => x))];
  const width = Math.max(right - left + 2.4 * EDGE, diceAcross * EDGE);
  const y = Math.min(...tops) - 0.15 * EDGE;
  const bottom = Math.max(...feet.map((foot) => foot.y)) + 0.6 * EDGE;
  return { x: (left + right + 1.45 * EDGE - width) / 2, y, width, height: bottom - y };
}

/** How high a space is drawn: its dice, or the card's ghosts above them. */
export function drawnHeight(card: Card | null, building: Building, space: Space): number {
  return Math.max(card ? heightOn(card, space) : 0, at(building, space).length);
}
