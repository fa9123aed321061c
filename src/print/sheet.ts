import { drawImage } from './image.ts';
import { INK } from './ink.ts';
import type { Paint, Rect, Sheet } from './kit.ts';
import { drawTable } from './table.ts';
import type { Typesetter } from './type.ts';

export const MARKS = ['cut', 'fold'] as const;
export type Mark = (typeof MARKS)[number];

/** Dashes to cut along and dots to fold along, so that neither is mistaken for a board's own solid lines. */
const MARK_LINES: Readonly<Record<Mark, { dash: number; space: number; width: number }>> = {
  cut: { dash: 2, space: 1.3, width: 0.22 },
  fold: { dash: 0.01, space: 1.3, width: 0.45 },
};

const USUAL_LINE = 0.3;

/** What all the pages of a book are drawn with. */
export interface PdfContext {
  readonly pdf: PDFKit.PDFDocument;
  readonly type: Typesetter;
  readonly colour: string;
}

/** Draws on the PDF's current page, and notes in `marks` each kind of mark that it makes. */
export function openSheet({ pdf, type, colour }: PdfContext, area: Rect, marks: Set<Mark>): Sheet {
  function paint(path: string, { fill, stroke, width = USUAL_LINE, evenOdd }: Paint): void {
    const rule = evenOdd ? 'even-odd' : 'non-zero';
    // A PDF takes no change of colour between a path and its painting.
    if (fill) pdf.fillColor(fill);
    if (stroke) pdf.strokeColor(stroke).lineWidth(width);
    if (fill && stroke) pdf.path(path).fillAndStroke(rule);
    else if (fill) pdf.path(path).fill(rule);
    else if (stroke) pdf.path(path).stroke();
  }

  function mark(kind: Mark, path: string): void {
    const { dash, space, width } = MARK_LINES[kind];
    marks.add(kind);
    pdf.dash(dash, { space });
    paint(path, { stroke: INK, width });
    pdf.undash();
  }

  const sheet: Sheet = {
    area,
    path: paint,
    image: (address, within, style) => drawImage(pdf, address, within, style),
    cut: (path) => mark('cut', path),
    fold: (path) => mark('fold', path),
    text: (text, within, style = {}) => type.set(text, within, style),
    table: (rows, within, widths) => drawTable(sheet, colour, rows, within, widths),
    placed({ x, y, turn = 0, scale = 1 }, draw) {
      pdf.save().translate(x, y).rotate(turn).scale(scale);
      draw();
      pdf.restore();
    },
  };
  return sheet;
}
