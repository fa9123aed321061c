import type { ReactNode } from 'react';
import { classes } from '#ui';
import styles from './FullScreen.module.css';
import { useTable } from './TableContext.ts';

/** A column that fills the device's screen, in the game's theme. */
export function FullScreen({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={classes(styles.screen, className, useTable().room.theme)}>{children}</div>;
}
