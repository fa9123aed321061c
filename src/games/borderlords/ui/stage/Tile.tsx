import { use } from 'react';
import { at, inWords } from '#base';
import { HasAids, SeatBadge, type TileProps } from '#ui';
import { quantity } from '../../rules/names.ts';
import { RESOURCES, TRIBES, total } from '../../rules/pieces.ts';
import { type Alliance, totalPoints } from '../../rules/scoring.ts';
import { gatheredBy, type View } from '../../rules/view.ts';
import { FavouredBy } from '../board/Mat.tsx';
import { Prizes } from '../board/Prizes.tsx';
import { Roster } from '../board/Roster.tsx';
import { Arms, Tribes } from '../board/Tribes.tsx';
import { say } from '../messages/index.ts';
import { Cube } from '../pieces/pieces.tsx';
import styles from './Tile.module.css';

/** One match at a glance: the piles or the tribes that are being fought over, and who has locked in. */
export function Tile({ view, names, waitingFor }: TileProps<View>) {
  const hasAids = use(HasAids);
  const { alliances } = view;
  // The view of a match that was ended early looks like any other, but it waits for nobody.
  const isPlaying = waitingFor.length > 0;
  return (
    <div className={styles.tile}>
      <div className={styles.sheet}>
        {view.step === 'place' ? (
          <Piles view={view} />
        ) : (
          <Tribes view={view} className={styles.tribes}>
            {(tribe) => (
              <>
                <Arms view={view} tribe={tribe} />
                {alliances ? (
                  <Scorers alliance={at(alliances, TRIBES.indexOf(tribe))} names={names} />
                ) : (
                  <Prizes view={view} className={styles.prizes} />
                )}
              </>
            )}
          </Tribes>
        )}
        <Roster names={names} waitingFor={isPlaying ? waitingFor : undefined} className={styles.roster}>
          {(seat) => {
            if (alliances)
              return <b>{say('tile.points', { points: at(totalPoints(alliances, view.players), seat) })}</b>;
            const cubes = total(gatheredBy(view, seat));
            return hasAids && view.gatherings.length > 0 && <small>{say('tile.gathered', { cubes })}</small>;
          }}
        </Roster>
      </div>
    </div>
  );
}

function Piles({ view }: { view: View }) {
  return (
    <ul aria-label={say('board.mat')} className={styles.piles}>
      {RESOURCES.map((resource) => (
        <li key={resource}>
          <span role="img" aria-label={inWords(quantity(resource, view.mat[resource]))} className={styles.pile}>
            <Cube resource={resource} />
            {view.mat[resource]}
          </span>
          <FavouredBy view={view} resource={resource} className={styles.fans} />
        </li>
      ))}
    </ul>
  );
}

/** Those who scored with a tribe, best first. */
function Scorers({ alliance: { points }, names }: { alliance: Alliance; names: readonly string[] }) {
  const scorers = [...points.entries()].filter(([, scored]) => scored > 0).sort(([, one], [, other]) => other - one);
  return (
    <span className={styles.scorers}>
      {scorers.map(([seat, scored]) => (
        <span key={seat} role="img" aria-label={say('verdict.score', { name: at(names, seat), points: scored })}>
          <SeatBadge seat={seat} name={at(names, seat)} />
        </span>
      ))}
    </span>
  );
}
