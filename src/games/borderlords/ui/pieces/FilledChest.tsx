import type { CSSProperties, ReactNode } from 'react';
import { at, range } from '#base';
import { type Counts, RESOURCES } from '../../rules/pieces.ts';
import styles from './FilledChest.module.css';
import { Block } from './Heap.tsx';
import { Chest } from './pieces.tsx';
import { heightOf, tower, towerWidthFor } from './stacking.ts';

interface Props {
  /** `null` while the chest is shut. */
  readonly cubes: Counts | null;
  /** The most cubes in any chest beside it, so that all are drawn to one scale. */
  readonly most: number;
  /** Planted on top, in a space that is `--banner` high. */
  readonly children?: ReactNode;
}

/** A chest with its cubes piled up out of it. It fills the height left in its column. */
export function FilledChest({ cubes, most, children }: Props) {
  const width = towerWidthFor(most);
  const resources = RESOURCES.flatMap((resource) => range(cubes?.[resource] ?? 0).map(() => resource));
  const spots = tower(resources.length, width);
  const height = heightOf(spots);
  // Set on the parent, these would restyle the whole chest with each cube.
  const sizes = {
    '--wide': width,
    '--high': height,
    '--highest': heightOf(tower(Math.max(1, most), width)),
  } as CSSProperties;
  return (
    <span className={styles.filledChest}>
      {children && (
        <span className={styles.summit} style={sizes}>
          {children}
        </span>
      )}
      <svg
        viewBox={`${-width / 2} ${-height} ${width} ${height}`}
        className={styles.cubes}
        style={sizes}
        aria-hidden="true"
      >
        {spots.map(({ x, y }, index) => (
          <Block key={`${x} ${y}`} resource={at(resources, index)} x={x} y={y} turn={index / Math.max(1, most)} />
        ))}
      </svg>
      <Chest isOpen={cubes !== null} className={styles.chest} />
    </span>
  );
}
