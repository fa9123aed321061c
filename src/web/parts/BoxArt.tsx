import { classes } from '../../ui/parts/classes.ts';
import type { Box } from '../../ui/room.ts';
import styles from './BoxArt.module.css';

/** A game's cover, as decoration. It is as wide as its class makes it. */
export function BoxArt({ box: { Cover }, className }: { box: Box; className?: string }) {
  return (
    <span className={classes(styles.art, className)} aria-hidden="true">
      <Cover />
    </span>
  );
}
