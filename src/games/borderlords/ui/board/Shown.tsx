import { at } from '#base';
import { SeatBadge } from '#ui';
import type { Tribe } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import styles from './Shown.module.css';
import { worthTo } from './selectors.ts';

/** Where tribute is shown each round: what each rival's chest was worth to a tribe when the last one ended. */
export function Shown({ view, names, tribe }: { view: View; names: readonly string[]; tribe: Tribe }) {
  if (!view.shownBoxes || view.round === 0) return null;
  const rivals = [...view.shownBoxes.entries()].filter(([seat]) => seat !== view.seat);
  return (
    <p className={styles.shown}>
      {rivals.map(([seat, boxes]) => {
        const [name, value] = [at(names, seat), worthTo(view, tribe, boxes[tribe])];
        return (
          <span key={seat} role="img" aria-label={say('board.shown', { name, value })}>
            <SeatBadge seat={seat} name={name} />
            {value}
          </span>
        );
      })}
    </p>
  );
}
