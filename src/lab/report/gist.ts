/** The few lines on each variant that head a report, and that the command prints. */

import { at, firstHighest } from '#base';
import type { Figure, Finding, Findings } from './findings.ts';
import { formatAmount, formatDifference, formatInterval, letterOf } from './format.ts';
import { say } from './messages/index.ts';

interface Gist {
  readonly summary: string;
  readonly lines: readonly Line[];
}

interface Line {
  readonly title: string;
  readonly label: string;
  readonly value: string;
  readonly detail: string;
}

const MOST_LINES = 5;
const HEADLINES = ['players', 'ties', 'comebacks', 'skill'];
/** A difference this many half-intervals from 0 is no accident, even among hundreds. */
const CERTAIN = 2;
/** A figure that few of a run's games gave, such as one card's, may show no spread by luck. */
const FEWEST_GAMES = 10;

/** A baseline's main figures, or how another variant differs from its baseline. */
export function gistOf({ measures, variants }: Findings, variant: number): Gist {
  const { baseline, bots, games } = at(variants, variant);
  const own = measures.flatMap((measure) => {
    const figures = measure.figures.filter((figure) => figure.variant === variant);
    return figures.length > 0 ? [{ ...measure, figures }] : [];
  });
  if (baseline !== null) {
    const { summary, lines } = changes(own, baseline, Math.min(FEWEST_GAMES, games));
    // People play too few games for much to stand out, and still want to see their figures.
    return { summary, lines: lines.length === 0 && bots.length === 0 ? headlines(own) : lines };
  }
  const isBaseline = variants.some((other) => other.baseline === variant);
  return { summary: isBaseline ? say('gist.baseline') : '', lines: headlines(own) };
}

/** The first figure of each, or the best of the players. */
function headlines(measures: readonly Finding[]): Line[] {
  return measures
    .filter(({ id }) => HEADLINES.includes(id))
    .map(({ id, title, unit, figures }) => {
      const figure = id === 'players' || id === 'skill' ? firstHighest(figures, ({ value }) => value) : at(figures, 0);
      return {
        title,
        label: figure.label,
        value: formatAmount(figure.value, unit),
        detail: `(${formatInterval(figure, unit)})`,
      };
    });
}

/** The clearest change in each measure. Those that are certain keep the report's order, and the rest follow. */
function changes(measures: readonly Finding[], baseline: number, fewestGames: number): Gist {
  const differences = measures.flatMap(({ figures }) => figures.flatMap(({ difference }) => difference ?? []));
  const beyond = differences.filter(({ withinNoise }) => !withinNoise).length;
  const lines = measures
    .flatMap((measure) => {
      const figures = measure.figures.filter(({ games }) => games >= fewestGames);
      return figures.length > 0 ? [{ ...measure, figure: firstHighest(figures, clarity) }] : [];
    })
    .sort((a, b) => Math.min(CERTAIN, clarity(b.figure)) - Math.min(CERTAIN, clarity(a.figure)))
    .flatMap(({ title, unit, figure: { label, value, difference } }) => {
      if (!difference || difference.withinNoise) return [];
      const move = `${formatAmount(value - difference.value, unit)} → ${formatAmount(value, unit)}`;
      return [{ title, label, value: move, detail: formatDifference(difference, unit) }];
    });
  return {
    summary: say('gist.against', { baseline: letterOf(baseline), beyond, count: differences.length }),
    lines: lines.slice(0, MOST_LINES),
  };
}

function clarity({ difference }: Figure): number {
  if (!difference || difference.withinNoise) return 0;
  return (2 * Math.abs(difference.value)) / (difference.high - difference.low);
}
