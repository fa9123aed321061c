import type { CSSProperties, ReactNode } from 'react';
import { classes } from '#ui';
import { bestColumns, type Extent, shapeOf } from '../board/geometry.ts';
import parts from '../parts/parts.module.css';
import styles from './Tiles.module.css';

/** What a tile's head and foot add to its height, as a share of its width. */
const CAPTIONS = 0.225;

interface Props {
  readonly count: number;
  /** Width over height, of the space that the tiles fill on a TV. */
  readonly space: number;
  /** The one in each tile. */
  readonly board: Extent;
  /** On a phone it follows the tiles, in the gap that an odd one leaves if there is one. */
  readonly filler?: ReactNode;
  readonly children: ReactNode;
}

/** Tiles that fill a wide screen without scrolling, and run down a phone in pairs. */
export function Tiles({ count, space, board, filler, children }: Props) {
  const shape = 1 / (1 / shapeOf(board) + CAPTIONS);
  const columns = bestColumns(count, space, shape);
  const style = { '--columns': columns, '--rows': Math.ceil(count / columns), '--tile-shape': shape } as CSSProperties;
  return (
    <div className={styles.space}>
      <div className={styles.tiles} style={style}>
        {children}
        {filler && <div className={styles.filler}>{filler}</div>}
      </div>
    </div>
  );
}

interface TileProps {
  readonly label: string;
  readonly head: ReactNode;
  readonly foot?: ReactNode;
  readonly isOwn?: boolean;
  readonly children: ReactNode;
}

export function Tile({ label, head, foot, isOwn, children }: TileProps) {
  return (
    <section className={classes(parts.scrap, styles.tile, isOwn && styles.own)} aria-label={label}>
      <h3 className={styles.head}>{head}</h3>
      {children}
      <p className={styles.foot}>{foot}</p>
    </section>
  );
}
