import { at } from '#base';
import type { View } from '../../rules/view.ts';
import { Gallery } from '../reveal/Gallery.tsx';
import styles from './Open.module.css';
import { Pool } from './Pool.tsx';

/** A round in play with the screens down. */
export function Open({ views, names }: { readonly views: readonly View[]; readonly names: readonly string[] }) {
  const view = at(views, 0);
  return (
    <div className={styles.open}>
      <Gallery sites={views.flatMap(({ mine }) => mine ?? [])} names={names} options={view.options} />
      <Pool view={view} />
    </div>
  );
}
