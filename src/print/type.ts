/** Typesetting. A block is measured from the top of its first capitals to its last baseline. */
import { inWords, sum, type Text } from '#base';
import { Faces, type Fonts } from './faces.ts';
import { POINTS_A_MILLIMETRE } from './geometry.ts';
import { INK } from './ink.ts';
import type { Rect, TextStyle } from './kit.ts';

const POINTS = {
  usual: { small: 8.5, body: 11, heading: 13.5, title: 20 },
  large: { small: 14, body: 16, heading: 18, title: 24 },
};

/** In ems, and the same in both families. */
const CAPITALS = 0.7;
const LEADING = 1.3;
const PARAGRAPH_GAP = 0.35;

const SMALLEST_POINTS = 4;
/** A word that is still too long at this size is broken. */
const BREAKING_POINTS = 7;
const HAIR = 0.01;
const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 };

interface Block {
  readonly lines: readonly { readonly text: string; readonly baseline: number; readonly width: number }[];
  readonly height: number;
}

export class Typesetter {
  readonly points: (typeof POINTS)['usual'];
  readonly faces: Faces;
  readonly #pdf: PDFKit.PDFDocument;

  constructor(pdf: PDFKit.PDFDocument, fonts: Fonts, large: boolean) {
    this.points = large ? POINTS.large : POINTS.usual;
    this.#pdf = pdf;
    this.faces = new Faces(pdf, fonts);
  }

  measure(text: Text, width: number, style: TextStyle): Block {
    const em = this.#pointsOf(style) / POINTS_A_MILLIMETRE;
    const widthOf = (line: string) => sum(this.#runsOf(line, style).map((run) => run.width));
    const fits = (line: string) => widthOf(line) <= width + HAIR;
    const mayBreak = this.#pointsOf(style) <= BREAKING_POINTS;
    const lines = inWords(text)
      .split('\n')
      .flatMap((paragraph, gaps) =>
        wrap(paragraph, ' ', fits)
          .flatMap((line) => (mayBreak && !fits(line) ? wrap(line, '', fits) : line))
          .map((line) => ({ line, gaps })),
      )
      .map(({ line, gaps }, index) => ({
        text: line,
        baseline: em * (CAPITALS + index * LEADING + gaps * PARAGRAPH_GAP),
        width: widthOf(line),
      }));
    return { lines, height: lines.at(-1)?.baseline ?? 0 };
  }

  set(text: Text, within: Rect, style: TextStyle): number {
    const { lines, height } = this.measure(text, within.width, style);
    const isOver = height > within.height + HAIR || lines.some(({ width }) => width > within.width + HAIR);
    const smaller = this.#pointsOf(style) - 0.5;
    if (isOver && smaller >= SMALLEST_POINTS) return this.set(text, within, { ...style, size: smaller });

    const top = within.y + (style.middle ? (within.height - height) / 2 : 0);
    this.#pdf.fillColor(style.colour ?? INK);
    for (const line of lines) {
      let left = within.x + (within.width - line.width) * ALIGNMENTS[style.align ?? 'left'];
      for (const { font, text, width } of this.#runsOf(line.text, style)) {
        this.#pdf.font(font).text(text, left, top + line.baseline, { lineBreak: false, baseline: 'alphabetic' });
        left += width;
      }
    }
    return height;
  }

  #runsOf(line: string, style: TextStyle) {
    const pdf = this.#pdf.fontSize(this.#pointsOf(style) / POINTS_A_MILLIMETRE);
    const runs = this.faces.runsOf(line, style.face ?? 'text');
    return runs.map((run) => ({ ...run, width: pdf.font(run.font).widthOfString(run.text) }));
  }

  #pointsOf({ size = 'body' }: TextStyle): number {
    return typeof size === 'number' ? size : this.points[size];
  }
}

/** pdfkit's own wrapping starts a new page when it runs out of room, and can't be measured by its baselines. */
function wrap(paragraph: string, joint: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(joint)) {
    const longer = `${lines.at(-1)}${joint}${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
