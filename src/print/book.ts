/** Pages, with their headings and footers. */

import { at, inWords, type Text, tidy } from '#base';
import { type Edition, PAPER_SIZES } from './edition.ts';
import { around, cellsOf, POINTS_A_MILLIMETRE, splitLeft, splitTop } from './geometry.ts';
import { SOFT_INK } from './ink.ts';
import type { Book, Heading, Rect, Sheet, Size } from './kit.ts';
import { message } from './messages/index.ts';
import { topEdge } from './paths.ts';
import { drawRules } from './rules.ts';
import { MARKS, type Mark, openSheet, type PdfContext } from './sheet.ts';

/** What A4 and Letter both have room for, inside margins of 12 mm. */
const ROOM: Size = { width: 186, height: 255 };
const FOOTER = { height: 4.5, gap: 3.5 };
const TILE_GAP = 3;

/** With the marks that join and vary them. */
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\p{Default_Ignorable_Code_Point}/gu;

const QUIET = { size: 'small', colour: SOFT_INK } as const;

export function openBook(
  context: PdfContext,
  title: string,
  { paper, large }: Edition,
): Book & { readonly pages: number; readonly unprinted: ReadonlySet<string> } {
  const { pdf, type, colour } = context;
  const unprinted = new Set<string>();
  let pages = 0;

  function bare(bookmark: Text, landscape: boolean | undefined, draw: (sheet: Sheet) => void): void {
    const turned = ({ width, height }: Size) => (landscape ? { width: height, height: width } : { width, height });
    const { width, height } = turned(PAPER_SIZES[paper]);
    pdf.addPage({ size: [width * POINTS_A_MILLIMETRE, height * POINTS_A_MILLIMETRE], margin: 0 });
    pdf.scale(POINTS_A_MILLIMETRE).lineJoin('round').lineCap('round');
    pdf.outline.addItem(inWords(bookmark));
    pages++;

    const room = around({ x: width / 2, y: height / 2 }, turned(ROOM));
    const [area, footer] = splitTop(room, room.height - FOOTER.height - FOOTER.gap, FOOTER.gap);
    const marks = new Set<Mark>();
    const sheet = openSheet(context, area, marks);
    draw(sheet);
    drawKey(sheet, footer, marks);
    sheet.text(message('page.footer', { title, page: pages }), footer, { ...QUIET, align: 'right', middle: true });
  }

  function page(heading: Heading, draw: (sheet: Sheet) => void): void {
    bare(heading.title, heading.landscape, (sheet) => draw({ ...sheet, area: drawHeading(sheet, heading, colour) }));
  }

  return {
    large,
    get pages() {
      return pages;
    },
    unprinted,
    printable(words) {
      const letters = tidy(words.replace(EMOJI, (found) => (type.faces.cover(found) ? found : '')));
      if (letters !== '' && type.faces.cover(letters)) return letters;
      unprinted.add(words);
      return '';
    },
    page,
    tiles(heading, size, items, draw) {
      for (let done = 0; done < items.length; ) {
        page(heading, (sheet) => {
          const tiles = tilesIn(sheet.area, size);
          if (tiles.length === 0)
            throw new RangeError(`${inWords(heading.title)}: ${size.width} by ${size.height} mm won't fit.`);
          for (const tile of tiles.slice(0, items.length - done)) draw(sheet, tile, at(items, done++));
        });
      }
    },
    rules: (rules) =>
      bare(rules.title ?? message('page.rules'), false, (sheet) =>
        drawRules(sheet, context, rules.title ?? title, rules),
      ),
  };
}

/** Gives the room that is left. */
function drawHeading(sheet: Sheet, { title, note }: Heading, colour: string): Rect {
  const [, rest] = splitTop(sheet.area, sheet.text(title, sheet.area, { size: 'title', face: 'display', colour }), 3.5);
  return splitTop(rest, note ? sheet.text(note, rest, QUIET) : 0, note ? 5 : 2)[1];
}

/** Says what the page's marks mean. */
function drawKey(sheet: Sheet, footer: Rect, marks: ReadonlySet<Mark>): void {
  const places = cellsOf({ ...footer, width: 56 }, MARKS.length, 1);
  MARKS.filter((mark) => marks.has(mark)).forEach((mark, index) => {
    const [sample, name] = splitLeft(at(places, index), 8.6, 2);
    sheet[mark](topEdge({ ...sample, y: sample.y + sample.height / 2 }));
    sheet.text(message(`mark.${mark}`), name, { ...QUIET, middle: true });
  });
}

function tilesIn(area: Rect, size: Size): Rect[] {
  const count = (room: number, length: number) => Math.floor((room + TILE_GAP) / (length + TILE_GAP));
  const span = (tiles: number, length: number) => tiles * (length + TILE_GAP) - TILE_GAP;
  const [columns, rows] = [count(area.width, size.width), count(area.height, size.height)];
  const width = span(columns, size.width);
  const block = { x: area.x + (area.width - width) / 2, y: area.y, width, height: span(rows, size.height) };
  return cellsOf(block, columns, rows, TILE_GAP);
}
