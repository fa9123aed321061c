import { at, range } from '#base';
import { classes, Icon, PlayerName, seatColour } from '#ui';
import { Board, Ribbon } from '../board/Board.tsx';
import { Goods, Ledger } from '../board/Ledger.tsx';
import { FavouredBy, Mat, Pile, PlotFoot } from '../board/Mat.tsx';
import { gatheredSoFar } from '../board/selectors.ts';
import { Arms, Tribes } from '../board/Tribes.tsx';
import { say } from '../messages/index.ts';
import { Chest } from '../pieces/pieces.tsx';
import type { Props } from './SeatFrame.tsx';
import styles from './Stage.module.css';

/** What the whole room may see while everyone decides behind a screen. */
export function Stage({ view, names, waitingFor }: Props) {
  const isPlacing = view.step === 'place';
  const hands = isPlacing ? undefined : view.gatherings.at(-1)?.gathered;
  return (
    <Board className={styles.stage}>
      <div className={styles.call}>
        <Ribbon>{say(isPlacing ? 'placing.title' : 'tribute.title')}</Ribbon>
        <p>{say(isPlacing ? 'placing.note' : 'tribute.note')}</p>
      </div>
      <div className={styles.table}>
        <Tribes className={isPlacing ? styles.watching : styles.waiting}>
          {(tribe) => (
            <>
              <Arms view={view} tribe={tribe} />
              {!isPlacing && <Chest className={styles.chest} />}
            </>
          )}
        </Tribes>
        {isPlacing && (
          <Mat className={styles.mat}>
            {(resource) => (
              <>
                <Pile resource={resource} mat={view.mat}>
                  <FavouredBy view={view} resource={resource} />
                </Pile>
                <PlotFoot />
              </>
            )}
          </Mat>
        )}
      </div>
      <ul className={styles.seats}>
        {range(view.players).map((seat) => {
          const isLocked = !waitingFor.includes(seat);
          return (
            <li key={seat} className={classes(isLocked && styles.locked)} style={{ borderColor: seatColour(seat) }}>
              <PlayerName seat={seat} names={names} />
              <small>
                <Icon name={isLocked ? 'lock' : 'more'} /> {say(isLocked ? 'lock.lockedIn' : 'lock.deciding')}
              </small>
              {hands && <Goods cubes={at(hands, seat)} className={styles.hand} />}
            </li>
          );
        })}
      </ul>
      <Ledger
        title={say('board.soFar')}
        cubes={gatheredSoFar(view)}
        names={names}
        own={null}
        className={styles.ledger}
      />
    </Board>
  );
}
