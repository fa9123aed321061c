import * as Plot from '@observablehq/plot';
import { at } from '#base';
import type { Figure, Finding, Findings } from '../findings.ts';
import { formatAmount, formatTick, letterOf } from '../format.ts';
import { say } from '../messages/index.ts';

/** The styles have this many. Letters tell further variants apart. */
const COLOURS = 6;

const WIDTH = 340;
const ROW = 19;
const CHARACTER = 7.5;
/** A longer label gets a line of its own. */
const LONGEST_BESIDE = 11;
/** With more labels than this, a chart ranks them. */
export const MANY_LABELS = 12;

export function colourOf(variant: number): string {
  return `var(--lab-${variant % COLOURS})`;
}

export function labelsOf({ figures }: Finding): string[] {
  return [...new Set(figures.map(({ label }) => label))];
}

/** A dot and its interval for each figure, with the number beside it. */
export function chartOf(measure: Finding, variants: Findings['variants'], document: Document): Element {
  const { unit, title } = measure;
  const longest = Math.max(...labelsOf(measure).map(({ length }) => length));
  const isBeside = longest <= LONGEST_BESIDE;
  const { headings, points, rows } = layOut(measure, isBeside);
  const isCompared = variants.length > 1;
  const marginLeft = (isBeside ? longest * CHARACTER + 10 : 0) + (isCompared ? 22 : 12);
  const marginRight = isCompared ? 70 : 54;
  const bounded = points.filter(({ low }) => Number.isFinite(low));
  const guides = (unit === 'wins' || unit === 'lead' ? points : []).map(({ row, variant }) => ({
    value: unit === 'wins' ? 1 / at(variants, variant).sides : 0,
    top: row - 0.5,
    bottom: row + 0.5,
  }));
  const reach = [
    ...[...guides, ...points].map(({ value }) => value),
    ...bounded.flatMap(({ low, high }) => [low, high]),
  ];
  const colour = ({ variant }: Figure) => colourOf(variant);

  const chart = Plot.plot({
    document,
    className: 'lab-chart',
    ariaLabel: say('chart.label', { title }),
    width: WIDTH,
    height: rows * ROW + 30,
    marginTop: 4,
    marginBottom: 26,
    marginLeft,
    marginRight,
    x: {
      domain: domainOf(reach, guides.length > 0),
      inset: 4,
      ticks: 3,
      label: null,
      tickSize: 0,
      tickFormat: (value) => formatTick(value, unit),
    },
    y: { domain: [rows - 0.5, -0.5], axis: null },
    marks: [
      Plot.gridX({ ticks: 3 }),
      Plot.ruleX(guides, { x: 'value', y1: 'top', y2: 'bottom', strokeDasharray: ROW / 6, strokeOpacity: 0.7 }),
      Plot.text(headings, { y: 'row', text: 'label', frameAnchor: 'left', dx: -marginLeft, className: 'lab-label' }),
      Plot.ruleY(bounded, { y: 'row', x1: 'low', x2: 'high', stroke: colour, strokeWidth: 5, strokeOpacity: 0.35 }),
      Plot.dot(points, { y: 'row', x: 'value', fill: colour, r: 3.5 }),
      isCompared
        ? Plot.text(points, {
            y: 'row',
            text: ({ variant }) => letterOf(variant),
            fill: colour,
            frameAnchor: 'left',
            dx: -19,
            fontWeight: 700,
          })
        : null,
      Plot.text(points, { y: 'row', text: ({ value }) => formatAmount(value, unit), frameAnchor: 'right', dx: 53 }),
      Plot.text(points, { y: 'row', text: signOf, fill: colour, frameAnchor: 'right', dx: 69 }),
    ],
  });
  chart.setAttribute('role', 'img');
  return withoutMarkLabels(chart);
}

/** Plot labels each group of marks by its kind ("dot", "rule"), which is only noise to a screen reader. */
export function withoutMarkLabels<Chart extends Element>(chart: Chart): Chart {
  for (const group of chart.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  return chart;
}

function layOut(measure: Finding, isBeside: boolean) {
  const groups = labelsOf(measure).map((label) => ({
    label,
    figures: measure.figures.filter((figure) => figure.label === label),
  }));
  if (groups.length > MANY_LABELS) groups.sort((a, b) => (b.figures[0]?.value ?? 0) - (a.figures[0]?.value ?? 0));
  const gap = measure.figures.length > groups.length ? 0.4 : 0;
  let rows = -gap;
  const headings: { label: string; row: number }[] = [];
  const points = groups.flatMap(({ label, figures }) => {
    rows += gap;
    headings.push({ label, row: isBeside ? rows : rows++ });
    return figures.map((figure) => ({ ...figure, row: rows++ }));
  });
  return { headings, points, rows };
}

/** A chart with a guide closes in on it. Any other starts from 0, so that small differences look small. */
function domainOf(reach: readonly number[], hasGuide: boolean): [number, number] {
  const [least, most] = [Math.min(...reach), Math.max(...reach)];
  if (least === most) return [Math.min(0, least), Math.max(1, most)];
  return [hasGuide ? least : Math.min(0, least), most];
}

function signOf({ difference }: Figure): string {
  if (!difference) return '';
  if (difference.withinNoise) return '≈';
  return difference.value > 0 ? '▲' : '▼';
}
