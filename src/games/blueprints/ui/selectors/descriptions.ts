/** Buildings and their scoring in words. */

import { at, sentences, series, type Text } from '#base';
import type { Building, Stack } from '../../rules/building.ts';
import { type Card, heightOn, SPACE_IDS, SPACES, type Space } from '../../rules/card.ts';
import { dieTerm } from '../../rules/names.ts';
import type { Options } from '../../rules/options.ts';
import { type Line, PRIZE_THRESHOLDS, type Prize } from '../../rules/scoring.ts';
import { isGlassFaceValue, recycledTable } from '../../rules/tables.ts';
import { message } from '../messages/index.ts';

/** "glass, then wood". */
export function inOrder(items: readonly Text[]): Text {
  return items.reduce((first, next) => message('then', { first, next }));
}

export function spaceName(space: Space): Text {
  return message(`space.${at(SPACE_IDS, space)}`);
}

export function describeSpace(where: Space, stack: Stack, card: Card | null): Text {
  const space = spaceName(where);
  const dice = stack.length === 0 ? message('stack.empty') : inOrder(stack.map(dieTerm));
  if (card === null) return message('stack.withoutCard', { space, dice });
  const asked = heightOn(card, where);
  return message(asked === 0 && stack.length === 0 ? 'stack.hatched' : 'stack.onCard', { space, dice, asked });
}

export function describeBuilding(building: Building, card: Card | null): Text {
  return sentences(SPACES.map((space) => describeSpace(space, at(building, space), card)));
}

/** The points that the options give to a line. */
export function pointsFor(line: Line, options: Options): Text {
  const { glassPoints: glass, woodPoints, stonePoints: stone, bonus } = options;
  const points = { glass, wood: [woodPoints], stone, recycled: recycledTable(options), bonus: [bonus] };
  return series(points[line].map(String));
}

export function scoringRule(line: Line, options: Options): Text {
  return message(`scoring.${line}`, { points: pointsFor(line, options), isFaceValue: isGlassFaceValue(options) });
}

export function prizeRule(prize: Prize): Text {
  return message(`asks.${prize}`, { count: PRIZE_THRESHOLDS[prize] });
}
