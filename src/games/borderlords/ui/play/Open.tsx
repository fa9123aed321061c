import { at } from '#base';
import type { Seat } from '#engine';
import { PlayerName } from '#ui';
import { goods } from '../../rules/names.ts';
import { tribesIn } from '../../rules/options.ts';
import { type Counts, RESOURCES, total } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { Board } from '../board/Board.tsx';
import { Goods } from '../board/Ledger.tsx';
import { Crowd } from '../board/Mat.tsx';
import { worthTo } from '../board/selectors.ts';
import { Arms } from '../board/Tribes.tsx';
import { say } from '../messages/index.ts';
import { Cube } from '../pieces/pieces.tsx';
import styles from './Open.module.css';

/** Every screen folded away: all the chests side by side, and what each player has placed or holds. */
export function Open({ views, names }: { views: readonly View[]; names: readonly string[] }) {
  const view = at(views, 0);
  return (
    <Board className={styles.open}>
      <p className={styles.mat}>
        {say('board.mat')} <Goods cubes={view.mat} />
      </p>
      <table aria-label={say('board.tribes')} className={styles.chests}>
        <thead>
          <tr>
            <td />
            {tribesIn(view.options).map((tribe) => (
              <th key={tribe} scope="col">
                <Arms view={view} tribe={tribe} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {views.map(
            ({ seat, mine }) =>
              seat !== null &&
              mine && (
                <tr key={seat}>
                  <th scope="row">
                    <PlayerName seat={seat} names={names} />
                    {total(mine.hand) > 0 && (
                      <span className={styles.secret}>
                        {say('tribute.inHand')} <Goods cubes={mine.hand} />
                      </span>
                    )}
                    {view.step === 'place' && mine.placement && <Placement seat={seat} meeples={mine.placement} />}
                  </th>
                  {tribesIn(view.options).map((tribe) => (
                    <td key={tribe}>
                      <b>{worthTo(view, tribe, mine.boxes[tribe])}</b>
                      <Goods cubes={mine.boxes[tribe]} />
                    </td>
                  ))}
                </tr>
              ),
          )}
        </tbody>
      </table>
    </Board>
  );
}

function Placement({ seat, meeples }: { seat: Seat; meeples: Counts }) {
  return (
    <span role="img" aria-label={say('placing.placed', { meeples: goods(meeples) })} className={styles.secret}>
      {RESOURCES.filter((resource) => meeples[resource] > 0).map((resource) => (
        <span key={resource} className={styles.placed}>
          <Cube resource={resource} />
          <Crowd seat={seat} count={meeples[resource]} />
        </span>
      ))}
    </span>
  );
}
