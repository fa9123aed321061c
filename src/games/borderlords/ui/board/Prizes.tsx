import { allOf, at } from '#base';
import { classes } from '#ui';
import { placesFor } from '../../rules/options.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import styles from './Prizes.module.css';

/** What a tribe pays for each place, as medals. */
export function Prizes({ view: { options, players }, className }: { view: View; className?: string }) {
  const places = placesFor(options, players);
  return (
    <span
      role="img"
      aria-label={say('board.prizes', { places: places.length, first: at(places, 0), all: allOf(places.map(String)) })}
      className={classes(styles.prizes, className)}
    >
      {[...places.entries()].map(([place, points]) => (
        <b key={place}>+{points}</b>
      ))}
    </span>
  );
}
