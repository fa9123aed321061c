import { allOf, at, inWords, sentences } from '#base';
import type { TableView } from '#table';
import { HomeworkNote } from '../homework/index.ts';
import { say } from '../messages/index.ts';
import { CROWD, hasManyMatches, stillPlaying, useTable } from '../parts/index.ts';
import styles from './Ending.module.css';

const MOST_CHANGES_TOLD = 2;

/** Under a result: seats that changed hands or missed deadlines, the wins so far, and who plays next if that changes. Among many matches, how many go on. */
export function Footnotes() {
  const { table } = useTable();
  if (table.homework) return <HomeworkNote className={styles.footnote} />;
  const lines = hasManyMatches(table)
    ? [handOvers(table), lapsed(table), othersPlaying(table)]
    : [handOvers(table), lapsed(table), tally(table), nextUp(table)];
  return lines.filter(Boolean).map((line) => (
    <p key={line} className={styles.footnote}>
      {line}
    </p>
  ));
}

function handOvers({ credits }: TableView): string {
  if (!credits) return '';
  const changes = credits.spells.flatMap(({ seat, name, from }, index, all) => {
    const before = all.slice(0, index).findLast((earlier) => earlier.seat === seat);
    if (before)
      return say('result.tookOver', { name, from: before.name, round: from, credited: at(credits.names, seat) });
    return from > 1 ? say('result.joinedIn', { name, round: from }) : [];
  });
  return changes.length > MOST_CHANGES_TOLD ? say('result.manyChanges') : inWords(sentences(changes));
}

/** The last deadline of a slow game is missed with nobody there to be told. */
function lapsed({ lapses, seats }: TableView): string {
  const lines = seats.flatMap(({ name }, seat) => {
    const count = lapses.filter((lapse) => lapse.seat === seat).length;
    return count > 0 ? say('result.lapsed', { name, count }) : [];
  });
  return inWords(sentences(lines));
}

function othersPlaying(table: TableView): string {
  return table.status === 'playing' ? say('match.stillPlaying', { count: stillPlaying(table).length }) : '';
}

function tally({ gameNumber, standings, seats }: TableView): string {
  const bots = seats.filter(({ wish }) => wish === null);
  const winners = [...standings, ...bots].filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  if (gameNumber < 2 || winners.length === 0) return '';
  const listed = winners.slice(0, CROWD).map(({ name, wins }) => `${name} ${wins}`);
  if (winners.length > CROWD) listed.push(say('table.others', { count: winners.length - CROWD }));
  return say('result.tally', { wins: listed.join(' · ') });
}

function nextUp({ next, nextNames: names, seats }: TableView): string {
  const isSame = next.length === seats.length && seats.every(({ id }) => next.includes(id));
  return isSame || names.length < 2 || names.length > CROWD ? '' : say('result.next', { names: allOf(names) });
}
