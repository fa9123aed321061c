import type { CSSProperties } from 'react';
import { at, sum } from '#base';
import type { Seat } from '#engine';
import { classes, Icon, type ScreenProps, SeatBadge } from '#ui';
import { BEASTS } from '../../art/beasts.ts';
import { nameOf } from '../../rules/names.ts';
import { type Counts, type Resource, TRIBES } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { Prizes } from '../board/Prizes.tsx';
import { Shown } from '../board/Shown.tsx';
import { favourOf } from '../board/selectors.ts';
import { Arms, Tribes } from '../board/Tribes.tsx';
import { say } from '../messages/index.ts';
import { Heap } from '../pieces/Heap.tsx';
import { Chest } from '../pieces/pieces.tsx';
import styles from './Courts.module.css';

interface Props extends ScreenProps<View> {
  readonly waitingFor: readonly Seat[];
  /** This round's hauls by seat, where they may be shown. */
  readonly hands?: readonly Counts[];
}

/** The tribes, with what each wants and pays. While tribute is due, every player's chest stands before each of them. */
export function Courts({ view, names, waitingFor, hands }: Props) {
  const isPaying = view.step === 'tribute';
  const inPlay = (resource: Resource) => sum(hands?.map((hand) => hand[resource]) ?? []);
  return (
    <Tribes view={view} className={isPaying ? styles.receiving : styles.watching}>
      {(tribe) => {
        const favoured = favourOf(view, tribe);
        const style = { '--field': BEASTS[tribe].field, '--order': TRIBES.indexOf(tribe) } as CSSProperties;
        return (
          <div className={styles.court} style={style}>
            <Arms view={view} tribe={tribe} isAlive />
            {isPaying && (
              <p className={styles.wish}>
                {say('stage.wish', { resource: nameOf(favoured), value: view.options.favouredValue })}
              </p>
            )}
            <Prizes view={view} className={styles.prizes} />
            <Shown {...{ view, names, tribe }} />
            {hands && (
              <p className={styles.inPlay}>
                <Heap resource={favoured} count={inPlay(favoured)} most={Math.max(...view.favours.map(inPlay))} />
                {say('stage.inPlay', { count: inPlay(favoured) })}
              </p>
            )}
            {isPaying && <Offerings {...{ names, waitingFor }} />}
          </div>
        );
      }}
    </Tribes>
  );
}

/** All of a player's chests shut as they lock in, whatever each holds. The roster says the same in words. */
function Offerings({ names, waitingFor }: Pick<Props, 'names' | 'waitingFor'>) {
  return (
    <div className={styles.floor} aria-hidden="true">
      <div className={styles.offerings} style={{ '--chests': names.length } as CSSProperties}>
        {[...names.keys()].map((seat) => {
          const isOpen = waitingFor.includes(seat);
          return (
            <span key={seat} className={classes(styles.offering, !isOpen && styles.sealed)}>
              <Chest isOpen={isOpen} />
              <span className={styles.owner}>
                <SeatBadge seat={seat} name={at(names, seat)} />
              </span>
              {!isOpen && (
                <span className={styles.seal}>
                  <Icon name="lock" />
                </span>
              )}
            </span>
          );
        })}
      </div>
    </div>
  );
}
