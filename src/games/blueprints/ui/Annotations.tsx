import { at } from '../../../engine/lists.ts';
import type { Building } from '../building.ts';
import { COLUMNS, neighboursOf } from '../card.ts';
import type { Material } from '../dice.ts';
import type { Options } from '../options.ts';
import { pointsOfDie } from '../scoring.ts';
import styles from './Annotations.module.css';
import { pointOf, type Spot } from './layout.ts';
import { moveTo, pathThrough } from './projection.ts';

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
      {links.length > 0 && <path className={styles.links} d={links.join('')} />}
      {spots.map((spot) => (
        <g key={`${spot.space} ${spot.floor}`} transform={moveTo(tagPoint(building, spot))}>
          <g className={styles.tag}>
            <rect x="-38" y="-30" width="76" height="60" rx="22" />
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
  const middle = (spot: Spot) => pointOf(spot, 0.5, 0, 0.5);
  return around
    .filter((other) => at(building, other.space)[other.floor])
    .map((other) => pathThrough(middle({ space, floor }), middle(other)));
}

/** To the right of the die's pips, unless a stack in the front row has its own pips there. */
function tagPoint(building: Building, spot: Spot) {
  const inFront = spot.space < COLUMNS - 1 ? at(building, spot.space + COLUMNS + 1).length : 0;
  return pointOf(spot, inFront > spot.floor + 1 ? -0.24 : 1.26, 0, 0.62);
}
