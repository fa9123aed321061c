import { use } from 'react';
import { at } from '#base';
import { classes, HasAids, type PlayProps } from '#ui';
import type { Move } from '../../rules/events.ts';
import { termFor } from '../../rules/names.ts';
import type { Resource } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { Board, Ribbon } from '../board/Board.tsx';
import { Goods, Ledger } from '../board/Ledger.tsx';
import { Crowd, FavouredBy, Mat, Pile, PlotFoot } from '../board/Mat.tsx';
import { Roster } from '../board/Roster.tsx';
import { gatheredSoFar, tribesFavouring } from '../board/selectors.ts';
import { say } from '../messages/index.ts';
import { Courts } from './Courts.tsx';
import styles from './Stage.module.css';

/** What the whole room may see while everyone decides behind a screen. */
export function Stage({ view, names, waitingFor }: PlayProps<View, Move>) {
  const hasAids = use(HasAids);
  const isPlacing = view.step === 'place';
  // At a real table, a haul goes behind its player's screen as soon as it is gathered.
  const hands = hasAids && !isPlacing ? view.gatherings.at(-1)?.gathered : undefined;
  const { rounds, leftoversStay, openTribute } = view.options;
  const isLastRound = view.round === rounds - 1;
  return (
    <Board className={styles.stage}>
      <div className={styles.call}>
        <Ribbon>{say(isPlacing ? 'placing.title' : 'tribute.title')}</Ribbon>
        <p>{say(isPlacing ? 'placing.note' : isLastRound ? 'tribute.lastNote' : 'tribute.note', { openTribute })}</p>
      </div>
      <div className={styles.table}>
        <Courts {...{ view, names, waitingFor, hands }} />
        {isPlacing && (
          <Mat className={styles.mat}>
            {(resource) => (
              <>
                <Pile resource={resource} mat={view.mat}>
                  <FavouredBy view={view} resource={resource} />
                </Pile>
                <PlotFoot className={styles.worth}>{worthOf(view, resource)}</PlotFoot>
              </>
            )}
          </Mat>
        )}
      </div>
      <Roster {...{ names, waitingFor }} className={styles.roster}>
        {(seat) =>
          isPlacing ? (
            <span className={classes(styles.camp, waitingFor.includes(seat) && styles.restless)}>
              <Crowd seat={seat} count={view.options.meeples} />
            </span>
          ) : (
            hands && <Goods cubes={at(hands, seat)} className={styles.hand} />
          )
        }
      </Roster>
      {hasAids
        ? view.gatherings.length > 0 && (
            <Ledger title={say('board.soFar')} cubes={gatheredSoFar(view)} names={names} own={null} />
          )
        : !isPlacing &&
          leftoversStay && (
            <div className={styles.leftovers}>
              <h3>{say(isLastRound ? 'stage.wasted' : 'stage.staying')}</h3>
              <Mat>{(resource) => <Pile resource={resource} mat={view.mat} />}</Mat>
            </div>
          )}
    </Board>
  );
}

function worthOf(view: View, resource: Resource): string {
  const tribes = tribesFavouring(view, resource);
  const value = view.options.favouredValue;
  return tribes.length > 0
    ? say('stage.favoured', { value, count: tribes.length, tribe: termFor(at(tribes, 0)) })
    : say('stage.unfavoured');
}
