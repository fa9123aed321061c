import { type Box, classes } from '#ui';
import styles from './BoxArt.module.css';

/** A game's cover, as decoration. It is as wide as its class makes it. */
export function BoxArt({ box: { Cover }, className }: { box: Box; className?: string }) {
  return (
    <span className={classes(styles.art, className)} aria-hidden="true">
      <Cover />
    </span>
  );
}
