import type { ReactNode } from 'react';
import type { TableView } from '#table';
import { classes, Icon, SeatBadge } from '#ui';
import { isAway, useTable } from '../../parts/index.ts';
import styles from './Matches.module.css';
import { say } from './messages/index.ts';
import type { Heat } from './regroup.ts';

interface Props {
  readonly heat: Heat;
  /** Puts the viewer's own match first. */
  readonly isOwnFirst?: boolean;
  /** A match's list items. */
  children(ids: readonly number[], match: number): ReactNode;
}

/** A card for each match, with the viewer's own marked. */
export function MatchCards({ heat, isOwnFirst, children }: Props) {
  const { person } = useTable().table;
  const cards = heat.map((ids, match) => ({ ids, match, isOwn: person !== null && ids.includes(person) }));
  if (isOwnFirst) cards.sort((one, other) => Number(other.isOwn) - Number(one.isOwn));
  return (
    <ul className={styles.matches} aria-label={say('matches')}>
      {cards.map(({ ids, match, isOwn }) => {
        const title = isOwn ? say('ownMatch', { number: match + 1 }) : say('match', { number: match + 1 });
        return (
          <li key={match} className={classes(styles.match, isOwn && styles.own, isOwn && isOwnFirst && styles.wide)}>
            <strong aria-hidden="true">{title}</strong>
            <ol className={styles.members} aria-label={title}>
              {children(ids, match)}
            </ol>
          </li>
        );
      })}
    </ul>
  );
}

export function nextName({ next, nextNames }: TableView, id: number): string {
  return nextNames[next.indexOf(id)] ?? '';
}

/** One of the next heat's players, in the colour that they will have. */
export function Member({ id, seat }: { id: number; seat: number }) {
  const { table } = useTable();
  const person = [...table.players, ...table.guests].find((each) => each.id === id);
  const name = nextName(table, id);
  const isMissed = person !== undefined && isAway(person);
  return (
    <>
      <SeatBadge seat={seat} name={name} />
      <span className={classes(styles.name, isMissed && styles.away)}>
        <bdi translate="no" title={name}>
          {name}
        </bdi>
        {isMissed && <small>{say('away')}</small>}
      </span>
      {person?.isOwner && <Icon name="crown" />}
      {person?.isHuman === false && <Icon name="bot" />}
    </>
  );
}
