import { useEffect } from 'react';
import { allOf, at } from '#base';
import type { TableView } from '#table';
import { classes, playCue, useBeats } from '#ui';
import { Note } from '../../parts/index.ts';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';
import styles from './Pages.module.css';
import { climbersOf, type Row, rowsOf, STAGES, Standings, whyNoPoints } from './standings/index.ts';

const STAGE_SECONDS = [1, 1.4];
const MOST_NAMED = 2;

/** The standings, as the heat that has just ended changes them. */
export function StandingsPage() {
  const { table, isTv } = useTable();
  const { heats, playlist, isOver } = table.evening;
  const rows = rowsOf(table.evening);
  const passed = useBeats(STAGE_SECONDS);
  const stage = rows.some(({ gained }) => gained > 0) ? at(STAGES, passed) : 'after';
  useEffect(() => {
    if (stage === 'gains') playCue('reveal');
  }, [stage]);

  const count = heats.length;
  const title = isOver ? say('standings.final') : say('standings.title');
  const news = [whyNoPoints(table), isTv ? climb(rows) : ownPlace(table, rows)].filter(Boolean);
  return (
    <section className={classes(styles.standings, isTv && styles.tv)} aria-label={title} tabIndex={-1}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        <p>
          {playlist?.length
            ? say('standings.afterOf', { count, total: count + playlist.length })
            : say('standings.after', { count })}
        </p>
        <div className={classes(styles.news, stage !== 'after' && styles.unsaid)} role="status">
          {news.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </div>
      <div className={styles.fill}>
        <Standings stage={stage} isFitted={isTv} />
      </div>
      {table.players.some(({ isHuman }) => !isHuman) && <Note>{say('standings.bots')}</Note>}
    </section>
  );
}

function ownPlace({ person }: TableView, rows: readonly Row[]): string | null {
  const own = rows.find((row) => row.person === person);
  if (!own || !rows.some(({ points }) => points > 0)) return null;
  return say('standings.own', { place: own.place, isShared: own.isShared, points: own.points });
}

function climb(rows: readonly Row[]): string | null {
  const climbers = climbersOf(rows);
  if (!climbers[0] || climbers.length > MOST_NAMED) return null;
  const names = allOf(climbers.map(({ name }) => name));
  return say('standings.climber', { names, count: climbers.length, places: climbers[0].climbed });
}
