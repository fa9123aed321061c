import { at } from '#base';
import { EDGE, moveTo, pathThrough } from '../../art/projection.ts';
import type { Building } from '../../rules/building.ts';
import { COLUMNS, neighboursOf } from '../../rules/card.ts';
import type { Material } from '../../rules/dice.ts';
import type { Options } from '../../rules/options.ts';
import { pointsOfDie } from '../../rules/scoring.ts';
import styles from './Annotations.module.css';
import { pointOf, type Spot } from './layout.ts';

interface Props {
  readonly building: Building;
  readonly materials: readonly Material[];
  readonly options: Options;
}

/** What each die of these materials earns, written on a drawing. Wood alone also shows the dice that it touches. */
export function Annotations({ building, materials, options }: Props) {
  const spots = building.flatMap((stack, space) =>
    stack.flatMap((die, floor) => (materials.includes(die.material) ? [{ space, floor }] : [])),
  );
  const links = materials.join() === 'wood' ? spots.flatMap((spot) => linksFrom(building, spot)) : [];
  return (
    <>
      {links.length > 0 && (
        <g className={styles.links}>
          <path d={links.join('')} />
          <path d={links.join('')} />
        </g>
      )}
      {spots.map((spot) => (
        <g key={`${spot.space} ${spot.floor}`} transform={moveTo(tagPoint(building, spot))}>
          <g className={styles.tag}>
            <rect x="-31" y="-31" width="62" height="62" rx="22" />
            <text y="18">{pointsOfDie(building, spot.space, spot.floor, options)}</text>
          </g>
        </g>
      ))}
    </>
  );
}

function linksFrom(building: Building, { space, floor }: Spot): string[] {
  const around = [
    ...neighboursOf(space).map((other) => ({ space: other, floor })),
    { space, floor: floor - 1 },
    { space, floor: floor + 1 },
  ];
  return around
    .filter((other) => at(building, other.space)[other.floor])
    .map((other) => linkBetween({ space, floor }, other));
}

/** How far from the middle of each face a link stops, so as to keep off the pips. */
const CLEARANCE = 0.36 * EDGE;

function linkBetween(one: Spot, other: Spot): string {
  const [from, to] = [pointOf(one, 0.5, 0, 0.5), pointOf(other, 0.5, 0, 0.5)];
  const cut = CLEARANCE / Math.hypot(to.x - from.x, to.y - from.y);
  const along = (share: number) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  return pathThrough(along(cut), along(1 - cut));
}

/** To the right of the die's pips, unless a stack in the front row has its own pips there. */
function tagPoint(building: Building, spot: Spot) {
  const inFront = spot.space < COLUMNS - 1 ? at(building, spot.space + COLUMNS + 1).length : 0;
  return pointOf(spot, inFront > spot.floor + 1 ? -0.19 : 1.19, 0, 0.62);
}
