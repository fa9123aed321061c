import { type CSSProperties, memo, type ReactNode } from 'react';
import { inWords } from '#base';
import { classes, useReader } from '#ui';
import { nameOf, termFor } from '../../rules/names.ts';
import { tribesIn } from '../../rules/options.ts';
import type { Tribe } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import { LivingCrest } from '../pieces/LivingCrest.tsx';
import { Crest, Cube } from '../pieces/pieces.tsx';
import { favourOf } from './selectors.ts';
import styles from './Tribes.module.css';

interface Props {
  readonly view: View;
  readonly className?: string;
  children(tribe: Tribe): ReactNode;
}

/** The game's tribes in a row, each of which `children` draws. */
export function Tribes({ view: { options }, className, children }: Props) {
  const style = { '--tribes': options.tribes } as CSSProperties;
  return (
    <ul aria-label={say('board.tribes')} className={classes(styles.tribes, className)} style={style}>
      {tribesIn(options).map((tribe) => (
        <li key={tribe}>{children(tribe)}</li>
      ))}
    </ul>
  );
}

interface ArmsProps {
  readonly view: View;
  readonly tribe: Tribe;
  readonly isMarked?: boolean;
  /** For a screen that people only watch. */
  readonly isAlive?: boolean;
}

/** A tribe's shield and name, and the cube that marks its favour. `--arms` is the shield's width, and `--room` the name's. */
export const Arms = memo(({ view, tribe, isMarked = true, isAlive }: ArmsProps) => {
  useReader();
  const [name, favoured] = [inWords(nameOf(tribe)), favourOf(view, tribe)];
  return (
    <span className={styles.arms}>
      <span className={styles.shield}>
        {isAlive ? <LivingCrest tribe={tribe} /> : <Crest tribe={tribe} />}
        {isMarked && <Cube resource={favoured} className={styles.favour} />}
      </span>
      <span className={styles.name} style={{ '--letters': name.length } as CSSProperties}>
        {name}
      </span>
      {isMarked && <span className="visually-hidden">{say('board.favours', { resource: termFor(favoured) })}</span>}
    </span>
  );
});
