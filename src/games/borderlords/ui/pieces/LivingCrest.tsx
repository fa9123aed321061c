import { type CSSProperties, memo } from 'react';
import { armsOf, BEASTS } from '../../art/beasts.ts';
import { EYELIDS } from '../../art/eyelids.ts';
import type { Layer } from '../../art/layers.ts';
import { TRIBES, type Tribe } from '../../rules/pieces.ts';
import { Layers } from './Layers.tsx';
import styles from './LivingCrest.module.css';

/** A crest whose beast looks about and blinks. Each part that moves is an SVG of its own, so a TV repaints nothing. */
export const LivingCrest = memo(({ tribe }: { tribe: Tribe }) => (
  <span className={styles.crest} style={{ '--order': TRIBES.indexOf(tribe) } as CSSProperties}>
    <Part of={armsOf(tribe, [])} />
    <span className={styles.head}>
      <Part of={BEASTS[tribe].head} />
      <span className={styles.eyelids}>
        <Part of={EYELIDS[tribe]} />
      </span>
    </span>
  </span>
));

function Part({ of: layers }: { of: readonly Layer[] }) {
  return (
    <svg viewBox="-50 0 100 118" aria-hidden="true">
      <Layers of={layers} />
    </svg>
  );
}
