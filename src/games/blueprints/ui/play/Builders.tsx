import { range } from '#base';
import { classes, PlayerName, type ScreenProps } from '#ui';
import { victoryPoints } from '../../rules/awards.ts';
import { DICE_IN_A_BUILDING } from '../../rules/card.ts';
import { dieTerm } from '../../rules/names.ts';
import type { Take } from '../../rules/rules.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import { FlatDie } from '../pieces/Die.tsx';
import { Screen } from '../pieces/Screen.tsx';
import { latestTakes } from '../selectors/prospects.ts';
import styles from './Builders.module.css';

/** Who has taken which dice, in the round's turn order. `--taken` sets the size of a die. */
export function Builders({ view, names, className }: ScreenProps<View> & { readonly className?: string }) {
  const { players, starter, takes, options } = view;
  const latest = latestTakes(view);
  return (
    <ol className={classes(styles.builders, className)} aria-label={say('builders.title')} data-players={players}>
      {range(players).map((place) => {
        const seat = ((starter ?? 0) + place) % players;
        const own = takes.filter((take) => take.seat === seat);
        const kept = own.filter(({ use }) => use !== 'discarded');
        const discarded = own.filter(({ use }) => use === 'discarded');
        const isMoving = seat === view.mover && view.step !== 'over';
        return (
          <li key={seat} className={classes(styles.builder, isMoving && styles.moving)}>
            {view.seat === null && <Screen seat={seat} isAtWork={isMoving} />}
            <div className={styles.top}>
              <PlayerName seat={seat} names={names} />
              {seat === view.seat && <span className="visually-hidden">, {say('builders.you')}</span>}
              {isMoving && <span className="visually-hidden">, {say('builders.toMove')}</span>}
              {options.openScores && (
                <b>{say('victoryPoints', { count: victoryPoints(view.reveals, seat, options) })}</b>
              )}
            </div>
            <Takes takes={kept} latest={latest} />
            {players === 2 && <Takes takes={discarded} latest={latest} className={styles.discards} />}
          </li>
        );
      })}
    </ol>
  );
}

function Takes({ takes, latest, className }: { takes: Take[]; latest: readonly Take[]; className?: string }) {
  return (
    <div className={classes(styles.takes, className)}>
      {range(DICE_IN_A_BUILDING).map((turn) => {
        const take = takes[turn];
        if (!take) return <span key={turn} className={styles.toCome} />;
        const look = classes(
          styles.take,
          latest.includes(take) && styles.latest,
          take.use !== 'built' && styles.unused,
        );
        return (
          <span
            key={turn}
            role="img"
            aria-label={say(`taken.${take.use}`, { die: dieTerm(take.die) })}
            className={look}
          >
            <FlatDie {...take.die} />
          </span>
        );
      })}
    </div>
  );
}
