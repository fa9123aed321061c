import * as Plot from '@observablehq/plot';
import { useCallback } from 'react';
import { range, series, sum } from '#base';
import { withoutMarkLabels } from '#lab/report/html';
import { Note } from '../parts/index.ts';
import { inPoints, useChart } from '../review/index.ts';
import { COSTLY, runningMeans, SPAN, trendOf } from './form.ts';
import { say } from './messages/index.ts';

const HEIGHT = 140;

/** `counts` are of each game's costly mistakes, oldest first. */
export function Trend({ counts }: { counts: readonly number[] }) {
  const holder = useChart(useCallback((width: number) => plotOf(counts, width), [counts]));
  const label = say('trend.chart', { counts: series(counts.map(String)) });
  return (
    <>
      <p>{summaryOf(counts)}</p>
      <div ref={holder} style={{ height: HEIGHT }} role="img" aria-label={label} />
      <Note>{say('trend.note', { points: inPoints(COSTLY), games: SPAN })}</Note>
    </>
  );
}

function summaryOf(counts: readonly number[]): string {
  const trend = trendOf(counts);
  if (!trend) return say('trend.few', { mistakes: sum(counts), games: counts.length });
  const { games, now, before } = trend;
  if (now === before) return say('trend.level', { now });
  return say(now < before ? 'trend.down' : 'trend.up', { games, now, before });
}

function plotOf(counts: readonly number[], width: number) {
  const games = range(counts.length);
  const most = Math.max(3, ...counts);
  const plot = Plot.plot({
    width,
    height: HEIGHT,
    marginTop: 10,
    marginRight: 12,
    marginBottom: 22,
    marginLeft: 24,
    style: { fontFamily: 'inherit', fontSize: '12px' },
    x: {
      label: null,
      // A few games leave room for those to come, and their bars stay bars.
      domain: range(Math.max(counts.length, 2 * SPAN)),
      ticks: counts.length > 3 ? [0, counts.length - 1] : [],
      tickFormat: (game) => (game === 0 ? say('trend.first') : say('trend.last')),
      tickSize: 0,
      padding: 0.25,
    },
    y: { label: null, domain: [0, most], ticks: Math.min(most, 4), tickFormat: 'd', tickSize: 0, grid: true },
    marks: [
      Plot.barY(games, { x: (game) => game, y: counts, fill: 'var(--line)' }),
      Plot.ruleY([0]),
      Plot.line(games, {
        x: (game) => game,
        y: runningMeans(counts),
        stroke: 'var(--accent)',
        strokeWidth: 2.5,
        curve: 'monotone-x',
        marker: 'circle',
      }),
    ],
  });
  return withoutMarkLabels(plot);
}
