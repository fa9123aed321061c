/** The report as a workbook. Unlike a CSV's, its numbers and its text mean the same in every locale. */

import { writeXlsx } from 'hucre/xlsx';
import { inWords } from '#base';
import type { Figure, Figures } from '#ui';
import { isOutOf } from './figure.ts';
import { message, say } from './messages/index.ts';
import { nameOf, type Report } from './report.ts';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
/** In characters. */
const WIDTH = { least: 8, most: 60, margin: 2 };

export async function spreadsheetOf(report: Report): Promise<Blob> {
  const needs: Figures = {
    title: message('needs.title'),
    columns: [
      { heading: message('column.topic'), kind: 'text' },
      { heading: message('column.evidence'), kind: 'text' },
      { heading: message('column.sign'), kind: 'text' },
    ],
    rows: report.needs.flatMap(({ topic, sign, pupils }) =>
      pupils.map(({ pupil, evidence }) => ({ pupil, figures: [topic, evidence, sign] })),
    ),
  };
  const sheets = [...report.summaries, needs, ...report.details()].map((figures) => sheetOf(figures, report));
  const notes = report.summaries.flatMap(({ title, note }) => (note ? [[inWords(title), inWords(note)]] : []));
  const remarks = report.remarks.map((remark) => [null, inWords(remark)]);
  const about = { name: say('sheet.notes'), rows: [...notes, ...remarks], columns: [{ width: WIDTH.most / 2 }] };
  return new Blob([new Uint8Array(await writeXlsx({ sheets: [...sheets, about] }))], { type: XLSX });
}

/** "3 of 6" takes two columns, so that both can be added up. */
function sheetOf({ title, columns, rows }: Figures, report: Report) {
  const headings = columns.flatMap(({ heading, kind }) =>
    kind === 'out-of' ? [inWords(heading), say('column.outOf', { heading })] : [inWords(heading)],
  );
  const top = [say('column.pupil'), ...headings];
  const body = rows.map(({ pupil, figures }) => [
    ...cellsOf(nameOf(report, pupil)),
    ...figures.flatMap((figure, index) =>
      figure === null && columns[index]?.kind === 'out-of' ? [null, null] : cellsOf(figure),
    ),
  ]);
  const widthOf = (heading: string, index: number) =>
    body.reduce((most, row) => Math.max(most, String(row[index] ?? '').length), Math.max(WIDTH.least, heading.length));
  return {
    name: inWords(title),
    rows: [top, ...body],
    cells: new Map(top.map((value, index) => [`0,${index}`, { value, style: { font: { bold: true } } }])),
    columns: top.map((heading, index) => ({ width: Math.min(WIDTH.most, widthOf(heading, index)) + WIDTH.margin })),
    freezePane: { rows: 1, columns: 1 },
  };
}

/** One noncharacter would make the whole file unreadable, and a mark of direction would spoil a search for a name. */
const UNFIT = /[\p{Noncharacter_Code_Point}\p{Bidi_Control}]/gu;

/** A string is stored as text, whatever it starts with. */
function cellsOf(figure: Figure): (string | number | null)[] {
  if (figure === null || typeof figure === 'number') return [figure];
  return isOutOf(figure) ? [figure.got, figure.of] : [inWords(figure).replace(UNFIT, '')];
}
