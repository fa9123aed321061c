import { memo } from 'react';
import { pipsOf } from '#base';
import { classes } from '#ui';
import { EDGE, FACES, OUTLINE } from '../../art/projection.ts';
import type { Material } from '../../rules/dice.ts';
import styles from './Die.module.css';
import theme from './theme.module.css';

/** Glints, grain, cracks and grit, woven strips: a material can be told without its colour. */
const TEXTURES: Readonly<Record<Material, string>> = {
  glass: 'M12 52L52 12M13 70L70 13M62 88L88 62',
  wood: 'M6 15q24-7 46 0t42-2M5 34q20 7 40 0t50 2M5 48q25 9 45-1t45 3M5 66q28-8 50 0t40-1M6 85q22 6 44-1t44 1',
  stone:
    'M44 5l6 12-8 10 5 9M95 58l-13 3-7-6-10 5M28 95l9-9 12 2M12 42h1M17 58h1M62 12h1M88 40h1M60 86h1M37 62h1M64 38h1M88 88h1M11 12h1',
  recycled:
    'M8 24l14-12 14 12 14-12 14 12 14-12 14 12M8 56l14-12 14 12 14-12 14 12 14-12 14 12M8 88l14-12 14 12 14-12 14 12 14-12 14 12',
};

/** Without a value, it is a sample of the material. */
interface Props {
  readonly material: Material;
  readonly value?: number;
}

function Face({ material, value }: Props) {
  const pips = value ? pipsOf(value).map(([x, y]) => `M${x * EDGE} ${y * EDGE}h0`) : [];
  return (
    <>
      <rect x="3" y="3" width="94" height="94" rx="13" />
      <path className={classes(styles.texture, styles[material])} d={TEXTURES[material]} />
      {value && <path className={styles.pips} d={pips.join('')} />}
    </>
  );
}

/** A solid die for a drawing, with its near left bottom corner at 0, 0. Its value is on the face that stays in sight. */
export const Cube = memo(({ material, value }: Props) => (
  <g className={theme[material]}>
    <path className={styles.rim} d={OUTLINE} />
    <path className={styles.body} d={OUTLINE} />
    {(['side', 'top', 'front'] as const).map((face) => (
      <g key={face} className={styles[face]} transform={FACES[face]}>
        <Face material={material} value={face === 'front' ? value : undefined} />
      </g>
    ))}
  </g>
));

/** One solid die, as wide as its text is high unless a class says otherwise. */
export const SolidDie = memo(({ className, ...die }: Props & { readonly className?: string }) => (
  <svg className={classes(styles.die, className)} viewBox="-12 -148 174 174" aria-hidden="true">
    <Cube {...die} />
  </svg>
));

/** One face, for where a solid die would be too small to read. */
export const FlatDie = memo(({ material, value }: Props) => (
  <svg className={classes(styles.die, styles.front, theme[material])} viewBox="-6 -6 112 112" aria-hidden="true">
    <rect className={styles.plate} x="-4" y="-4" width="108" height="108" rx="19" />
    <Face material={material} value={value} />
  </svg>
));
