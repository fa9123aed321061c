import type { Findings } from '../findings.ts';
import { counted, formatAmount, formatDifference, formatInterval, letterOf } from '../format.ts';
import { changesIn } from './changes.ts';

/** The measures that a terminal shows. The report has the rest. */
const HEADLINES = ['seats', 'players', 'ties', 'comebacks', 'skill'];

/** The gist of a report, as lines of text: the main figures of a baseline, and the clearest changes in any other variant. */
export function findingsInWords(findings: Findings): string[] {
  const variants = findings.variants.flatMap(({ name, games, baseline }, variant) => {
    const lines = baseline === null ? headlines(findings, variant) : changes(findings, variant, baseline);
    return [`${letterOf(variant)}. ${name}: ${counted(games, 'game')}`, ...lines.map((line) => `  ${line}`), ''];
  });
  return [...variants, ...findings.notes];
}

function headlines({ measures }: Findings, variant: number): string[] {
  return measures
    .filter(({ id }) => HEADLINES.includes(id))
    .flatMap(({ title, unit, figures }) =>
      figures
        .filter((figure) => figure.variant === variant)
        .map(
          (figure) =>
            `${title}, ${figure.label}: ${formatAmount(figure.value, unit)} (${formatInterval(figure, unit)})`,
        ),
    );
}

function changes(findings: Findings, variant: number, baseline: number): string[] {
  const { summary, clearest } = changesIn(findings, variant);
  const lines = clearest.map(
    ({ measure: { title, unit }, figure: { label, value }, difference }) =>
      `${title}, ${label}: ${formatAmount(value, unit)}, a change of ${formatDifference(difference, unit)}`,
  );
  return [`Against ${letterOf(baseline)}: ${summary}`, ...lines];
}
