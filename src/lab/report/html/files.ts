import { stringify } from 'csv-stringify/browser/esm/sync';
import { at } from '#base';
import type { Findings } from '../findings.ts';
import { letterOf } from '../format.ts';
import { type ReportTarget, reportPage } from './report.ts';

const COLUMNS =
  'measure label variant name games value low high baseline difference difference_low difference_high within_noise';

/** The files that a run leaves, from the command and from the app alike. */
export function reportFiles(findings: Findings, target: ReportTarget) {
  return [
    { name: 'report.html', type: 'text/html', text: () => reportPage(findings, target) },
    { name: 'report.csv', type: 'text/csv', text: () => formatCsv(findings) },
    { name: 'report.json', type: 'application/json', text: () => `${JSON.stringify(findings, null, 2)}\n` },
  ];
}

function formatCsv({ measures, variants }: Findings): string {
  const rows = measures.flatMap(({ id, figures }) =>
    figures.map(({ label, variant, games, value, low, high, difference }) => {
      const { name, baseline } = at(variants, variant);
      const compared =
        difference && baseline !== null
          ? [letterOf(baseline), difference.value, difference.low, difference.high, String(difference.withinNoise)]
          : ['', '', '', '', ''];
      return [id, asText(label), letterOf(variant), name, games, value, low, high, ...compared];
    }),
  );
  const number = (value: number) => (Number.isFinite(value) ? String(Number(value.toFixed(6))) : '');
  return stringify([COLUMNS.split(' '), ...rows], { bom: true, cast: { number } });
}

/** A spreadsheet would run a player's name that looks like a formula. The library's own guard also spoils numbers below 0. */
function asText(label: string): string {
  return label.replace(/^[=+\-@\t\r]/, "'$&");
}
