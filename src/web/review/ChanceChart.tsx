import * as Plot from '@observablehq/plot';
import { type MouseEvent, useCallback } from 'react';
import { at, firstHighest, numberInWords } from '#base';
import type { Review } from '#lab';
import { withoutMarkLabels } from '#lab/report/html';
import { seatColour } from '#ui';
import { namesIn } from '../history/index.ts';
import { say } from './messages/index.ts';
import styles from './Review.module.css';
import { useChart } from './useChart.ts';

const HEIGHT = 220;
const MARGINS = { marginTop: 12, marginRight: 24, marginBottom: 24, marginLeft: 42 };

/** Lines differ by more than their colour. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];
const dashesOf = (seat: number) => at(DASHES, seat % DASHES.length);

export interface ShownProps {
  readonly review: Review;
  /** An index into the decisions. */
  readonly shown: number;
  onShow(index: number): void;
}

export function ChanceChart({ review, shown, onShow }: ShownProps) {
  const holder = useChart(useCallback((width: number) => plotOf(review, shown, width), [review, shown]));

  function showNearest({ clientX, clientY, currentTarget }: MouseEvent<HTMLDivElement>): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    const plot = currentTarget.firstChild as ReturnType<typeof plotOf>;
    const nearest = firstHighest(
      pointsOf(review).slice(0, review.decisions.length),
      ({ step, chance }) =>
        -Math.hypot(left + plot.scale('x')?.apply(step) - clientX, top + plot.scale('y')?.apply(chance) - clientY),
    );
    onShow(nearest.index);
  }

  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider below reaches every move from a keyboard */}
      <div
        ref={holder}
        className={styles.chart}
        style={{ height: HEIGHT }}
        role="img"
        aria-label={say('chart.chart')}
        onClick={showNearest}
      />
      <ul className={styles.legend}>
        {[...namesIn(review).entries()].map(([seat, name]) => (
          <li key={seat}>
            <svg width="28" height="8" aria-hidden="true">
              <path d="M0 4h28" stroke={seatColour(seat)} strokeWidth="3" strokeDasharray={dashesOf(seat)} />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </>
  );
}

/** A point for each decision, and then each seat's outcome. Moves that were made at once share a step. */
function pointsOf({ decisions, players, winners }: Review) {
  const moments = [...new Set(decisions.map(({ after }) => after))];
  const made = decisions.map(({ seat, after, chance, mistake }) => ({
    seat,
    step: moments.indexOf(after),
    chance,
    mistake,
  }));
  const outcomes = players.map((_, seat) => {
    return { seat, step: moments.length, chance: Number(winners.includes(seat)) / winners.length, mistake: false };
  });
  return [...made, ...(winners.length > 0 ? outcomes : [])].map((point, index) => ({ ...point, index }));
}

function plotOf(review: Review, shown: number, width: number) {
  const points = pointsOf(review);
  const last = at(points, points.length - 1).step;
  const place = { x: 'step', y: 'chance' };
  const colour = ({ seat }: { seat: number }) => seatColour(seat);
  const lines = review.players.map((_, seat) =>
    Plot.line(
      points.filter((point) => point.seat === seat),
      { ...place, stroke: seatColour(seat), strokeWidth: 2.5, strokeDasharray: dashesOf(seat), strokeLinecap: 'butt' },
    ),
  );
  const plot = Plot.plot({
    width,
    height: HEIGHT,
    ...MARGINS,
    style: { fontFamily: 'inherit', fontSize: '12px' },
    x: {
      label: null,
      inset: 6,
      ticks: [0, last],
      tickFormat: (step) => (step === 0 ? say('chart.start') : say('chart.end')),
    },
    y: {
      label: null,
      domain: [0, 1],
      ticks: [0, 0.25, 0.5, 0.75, 1],
      tickFormat: (chance) => numberInWords(chance, { style: 'percent' }),
      tickSize: 0,
      grid: true,
    },
    marks: [
      Plot.ruleX([at(points, shown)], { x: 'step', strokeOpacity: 0.5 }),
      lines,
      Plot.dot(
        points.filter(({ mistake }) => mistake),
        { ...place, r: 4.5, stroke: colour, strokeWidth: 2, fill: 'var(--raised)' },
      ),
      Plot.dot([at(points, shown)], { ...place, r: 6, fill: colour, stroke: 'currentColor' }),
    ],
  });
  return withoutMarkLabels(plot);
}
