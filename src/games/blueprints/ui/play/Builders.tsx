import type { CSSProperties } from 'react';
import { use } from 'react';
import { range } from '#base';
import type { Seat } from '#engine';
import { classes, HasAids, PlayerName, type ScreenProps } from '#ui';
import { victoryPoints } from '../../rules/awards.ts';
import { dieTerm } from '../../rules/names.ts';
import type { Take } from '../../rules/rules.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import { FlatDie } from '../pieces/Die.tsx';
import { Screen } from '../pieces/Screen.tsx';
import { honoursOf } from '../selectors/honours.ts';
import { latestTakes } from '../selectors/prospects.ts';
import styles from './Builders.module.css';

interface Props extends ScreenProps<View> {
  /** Nobody is to move, as in a game that was ended early. */
  readonly isStopped?: boolean;
  readonly className?: string;
}

/** Who has taken which dice, in the round's turn order. `--taken` sets the size of a die. */
export function Builders({ view, names, isStopped, className }: Props) {
  const { players, starter, takes } = view;
  const latest = latestTakes(view);
  const hasAids = use(HasAids);
  // At a real table, only a die that was built with goes out of sight.
  const isInSight = (take: Take) => hasAids || take.seat === view.seat || take.use !== 'built' || latest.includes(take);
  return (
    <ol
      className={classes(styles.builders, view.seat === null && styles.watched, className)}
      aria-label={say('builders.title')}
      data-players={players}
    >
      {range(players).map((place) => {
        const seat = ((starter ?? 0) + place) % players;
        const own = takes.filter((take) => take.seat === seat);
        const kept = own.filter(({ use }) => use !== 'discarded');
        const discarded = own.filter(({ use }) => use === 'discarded');
        const isMoving = seat === view.mover && view.step !== 'over' && !isStopped;
        return (
          <li key={seat} className={classes(styles.builder, isMoving && styles.moving)}>
            {view.seat === null && <Screen seat={seat} crane={isMoving ? 'at-work' : 'idle'} />}
            <div className={styles.top}>
              <PlayerName seat={seat} names={names} />
              {seat === view.seat && <span className="visually-hidden">, {say('builders.you')}</span>}
              {isMoving && <span className="visually-hidden">, {say('builders.toMove')}</span>}
              <Winnings view={view} seat={seat} />
            </div>
            <Takes
              size={view.options.buildingSize}
              takes={kept}
              isDue={isMoving && view.step === 'build'}
              {...{ latest, isInSight }}
            />
            {players === 2 && (
              <Takes
                size={view.options.buildingSize}
                takes={discarded}
                isDue={isMoving && view.step === 'discard'}
                {...{ latest, isInSight }}
                className={styles.discards}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Victory points where they are open. Otherwise the audience, whose screen has the room, sees the backs of the cards. */
function Winnings({ view, seat }: { readonly view: View; readonly seat: Seat }) {
  const { reveals, options } = view;
  if (options.openScores) return <b>{say('victoryPoints', { count: victoryPoints(reveals, seat, options) })}</b>;
  const count = reveals.flatMap(honoursOf).filter((won) => won.seat === seat).length;
  if (view.seat !== null || count === 0) return null;
  return (
    <span role="img" aria-label={say('builders.faceDown', { count })} className={styles.faceDown}>
      {range(count).map((card) => (
        <span key={card} />
      ))}
    </span>
  );
}

interface TakesProps {
  /** The dice in a building. */
  readonly size: number;
  readonly takes: readonly Take[];
  readonly latest: readonly Take[];
  /** The next die to be taken belongs in this row. */
  readonly isDue: boolean;
  readonly className?: string;
  isInSight(take: Take): boolean;
}

function Takes({ size, takes, latest, isDue, className, isInSight }: TakesProps) {
  return (
    <div className={classes(styles.takes, className)} style={{ '--dice': size } as CSSProperties}>
      {range(size).map((turn) => {
        const take = takes[turn];
        if (!take)
          return <span key={turn} className={classes(styles.toCome, isDue && turn === takes.length && styles.due)} />;
        if (!isInSight(take))
          return <span key={turn} role="img" aria-label={say('taken.hidden')} className={styles.hidden} />;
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
