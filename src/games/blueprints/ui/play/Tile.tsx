import { at, range } from '#base';
import { classes, PlayerName, type ScreenProps, type TileProps } from '#ui';
import { placesAfter, victoryPoints } from '../../rules/awards.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import theme from '../pieces/theme.module.css';
import { Builders } from './Builders.tsx';
import { PoolDice } from './Pool.tsx';
import styles from './Tile.module.css';

/** A match at a glance: the pool and who has taken what from it, or how it came out. */
export function Tile({ view, names, waitingFor }: TileProps<View>) {
  return (
    <div className={classes(theme.sheet, styles.tile)} data-players={view.players}>
      {view.step === 'over' ? (
        <Places view={view} names={names} />
      ) : (
        <div className={styles.layout}>
          <PoolDice view={view} />
          <Builders view={view} names={names} isStopped={waitingFor.length === 0} className={styles.builders} />
        </div>
      )}
    </div>
  );
}

function Places({ view: { reveals, players, options }, names }: ScreenProps<View>) {
  const places = placesAfter(reveals, players, options);
  return (
    <ol className={styles.places} aria-label={say('count.title')}>
      {range(players)
        .sort((a, b) => at(places, a) - at(places, b))
        .map((seat) => (
          <li key={seat} className={classes(places[seat] === 0 && styles.winner)}>
            <b>{say('place', { place: at(places, seat) + 1 })}</b>
            <PlayerName seat={seat} names={names} />
            <b>{say('victoryPoints', { count: victoryPoints(reveals, seat, options) })}</b>
          </li>
        ))}
    </ol>
  );
}
