/** A table's records, as the rows that the screen, paper and the spreadsheet all show. */

import type { TableRecords } from '#table';
import type { Figures, Findings, Reporter } from '#ui';
import { message } from './messages/index.ts';
import { asPlayed, type Pupil, pupilsOf } from './pupils.ts';

/** A class's clues take a phone seconds to read, so it is given time to draw this often. */
const SLICE_MILLISECONDS = 30;

export interface Report extends Findings {
  readonly pupils: readonly Pupil[];
  /** Some round has reached its check. */
  readonly hasRounds: boolean;
}

export async function reportOn(records: TableRecords, reporter: Reporter, isHomework: boolean): Promise<Report> {
  const pupils = pupilsOf(records);
  const parts: unknown[] = [];
  let restedAt = performance.now();
  for (const [index, match] of records.matches.entries()) {
    for (const part of reporter.read(asPlayed(match, isHomework ? 1 : index + 1, pupils))) {
      parts.push(part);
      if (performance.now() - restedAt < SLICE_MILLISECONDS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      restedAt = performance.now();
    }
  }
  const { needs, summaries, details, ...findings } = reporter.sumUp(parts);
  const byName = <Row extends { readonly pupil: number }>(rows: readonly Row[]) =>
    pupils.flatMap(({ id }) => rows.filter(({ pupil }) => pupil === id));
  const sorted = (figures: Figures) => ({ ...figures, rows: byName(figures.rows) });
  return {
    ...findings,
    pupils,
    hasRounds: parts.length > 0,
    needs: needs.map((need) => ({ ...need, pupils: byName(need.pupils) })),
    summaries: summaries.map((figures, index) => (index === 0 ? withEverybody(figures, pupils) : sorted(figures))),
    details: () => details().map(sorted),
  };
}

function withEverybody(figures: Figures, pupils: readonly Pupil[]): Figures {
  const { columns, rows } = figures;
  return {
    ...figures,
    columns: [...columns, { heading: message('column.progress'), kind: 'text' }],
    rows: pupils.map(({ id, progress }) => ({
      pupil: id,
      figures: [
        ...(rows.find(({ pupil }) => pupil === id)?.figures ?? columns.map(() => null)),
        message(`progress.${progress}`),
      ],
    })),
  };
}

export function nameOf({ pupils }: Report, pupil: number): string {
  return pupils.find(({ id }) => id === pupil)?.name ?? '';
}
