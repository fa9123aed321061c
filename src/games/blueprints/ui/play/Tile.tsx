import { classes, type ScreenProps } from '#ui';
import type { View } from '../../rules/view.ts';
import theme from '../pieces/theme.module.css';
import { Builders } from './Builders.tsx';
import { PoolDice } from './Pool.tsx';
import styles from './Tile.module.css';

/** A match at a glance: the pool, and who has taken what from it. */
export function Tile({ view, names }: ScreenProps<View>) {
  return (
    <div className={classes(theme.sheet, styles.tile)} data-players={view.players}>
      <div className={styles.layout}>
        <PoolDice view={view} />
        <Builders view={view} names={names} className={styles.builders} />
      </div>
    </div>
  );
}
