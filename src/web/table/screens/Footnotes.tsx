import { at } from '../../../base/lists.ts';
import type { TableView } from '../../../table/index.ts';
import { CROWD, useTable } from '../parts/TableContext.ts';
import { say } from '../parts/wording.ts';
import styles from './Ending.module.css';

const MOST_CHANGES_TOLD = 2;

/** Under a result: seats that changed hands, the wins so far, and who plays next if that changes. */
export function Footnotes() {
  const { table } = useTable();
  return [handOvers(table), tally(table), nextUp(table)].filter(Boolean).map((line) => (
    <p key={line} className={styles.footnote}>
      {line}
    </p>
  ));
}

function handOvers({ credits }: TableView): string {
  if (!credits) return '';
  const changes = credits.spells.flatMap(({ seat, name, from }, index, all) => {
    const before = all.slice(0, index).findLast((earlier) => earlier.seat === seat);
    if (before) return say.result.tookOver(name, before.name, from, at(credits.names, seat));
    return from > 1 ? say.result.joinedIn(name, from) : [];
  });
  return changes.length > MOST_CHANGES_TOLD ? say.result.manyChanges : changes.join(' ');
}

function tally({ gameNumber, standings, seats }: TableView): string {
  const bots = seats.filter(({ wish }) => wish === null);
  const winners = [...standings, ...bots].filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  if (gameNumber < 2 || winners.length === 0) return '';
  return say.result.tally(
    winners.slice(0, CROWD).map(({ name, wins }) => `${name} ${wins}`),
    winners.length - CROWD,
  );
}

function nextUp({ next, seats, guests }: TableView): string {
  const isSame = next.length === seats.length && seats.every(({ id }) => next.includes(id));
  const names = [...seats, ...guests].filter(({ id }) => next.includes(id)).map(({ name }) => name);
  return isSame || names.length < 2 || names.length > CROWD ? '' : say.result.next(names);
}
