import { memo } from 'react';
import { classes } from '#ui';
import { PRIZE_MARKS } from '../../art/marks.ts';
import type { Award } from '../../rules/awards.ts';
import type { Line, Prize } from '../../rules/scoring.ts';
import { isAward } from '../selectors/honours.ts';
import { FlatDie } from './Die.tsx';
import styles from './Emblem.module.css';
import theme from './theme.module.css';

/** An award's medal or a prize's seal, which scales with the text. A number on a medal would be read as a place. */
export const Emblem = memo(({ kind }: { kind: Award | Prize }) => {
  if (!isAward(kind)) {
    return (
      <svg className={classes(styles.emblem, theme.prize)} viewBox="0 0 24 24" aria-hidden="true">
        <path d="M7 1h10l6 6v10l-6 6H7l-6-6V7z" />
        <path className={styles.mark} d={PRIZE_MARKS[kind]} />
      </svg>
    );
  }
  return (
    <svg className={classes(styles.emblem, theme[kind])} viewBox="0 0 24 24" aria-hidden="true">
      <path className={styles.ribbon} d="M6.5 15L3 22l4-.5 2 2.3 3-6 3 6 2-2.3 4 .5-3.5-7z" />
      <circle cx="12" cy="10.2" r="9.4" />
      <circle className={styles.milling} cx="12" cy="10.2" r="7.4" />
      <path className={styles.star} d="M12 5l1.5 3.4 3.7.4-2.8 2.4.8 3.6-3.2-1.9-3.2 1.9.8-3.6-2.8-2.4 3.7-.4z" />
    </svg>
  );
});

/** A sample of a material, or a little card for the bonus. */
export function Swatch({ line }: { line: Line }) {
  if (line !== 'bonus') return <FlatDie material={line} />;
  return (
    <svg className={classes(styles.emblem, styles.plan)} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M1.5 4.5h21v15h-21zM1.5 12h21M8.5 4.5v15M15.5 4.5v15M1.5 19.5l7-7.5M15.5 12l7-7.5" />
    </svg>
  );
}
