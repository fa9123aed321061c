import type { ReactNode } from 'react';
import { range } from '#base';
import { classes } from './classes.ts';
import styles from './FoldingScreen.module.css';

const PANELS_A_SIDE = 3;

/** Shows its children behind a screen whose panels fold open, once, in the first second. */
export function FoldingScreen({ children, className }: { children: ReactNode; className?: string }) {
  return (
    <div className={classes(styles.room, className)}>
      {children}
      <div className={styles.screen} aria-hidden="true">
        {[styles.left, styles.right].map((side) => (
          <div key={side} className={side}>
            {range(PANELS_A_SIDE).map((panel) => (
              <span key={panel} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
