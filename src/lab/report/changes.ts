import type { Difference, Figure, Finding, Findings } from '../findings.ts';

const MOST_LISTED = 5;

interface Change {
  readonly measure: Finding;
  readonly figure: Figure;
  readonly difference: Difference;
}

/** How a variant differs from its baseline: the count of figures beyond noise, and the clearest, one to a measure. */
export function changesIn({ measures }: Findings, variant: number) {
  const compared = measures.flatMap((measure) =>
    measure.figures.flatMap((figure): Change[] =>
      figure.variant === variant && figure.difference ? [{ measure, figure, difference: figure.difference }] : [],
    ),
  );
  const beyondNoise = compared
    .filter(({ difference }) => !difference.withinNoise)
    .sort((a, b) => clarity(b) - clarity(a));
  const clearest = beyondNoise.filter(
    (change) => change === beyondNoise.find(({ measure }) => measure === change.measure),
  );
  const byChance = Math.round(compared.length / 20);
  const summary =
    beyondNoise.length === 0
      ? `All ${compared.length} differences are within noise.`
      : `${beyondNoise.length} of ${compared.length} differences are beyond noise. Chance alone would mark about ${byChance}.`;
  return { summary, clearest: clearest.slice(0, MOST_LISTED) };
}

function clarity({ difference: { value, low, high } }: Change): number {
  return Math.abs(value) / Math.max(high - low, Number.EPSILON);
}
