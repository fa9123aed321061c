/** A card is twice its height, and folds in half: two plies and a busy back keep its face from showing through. */
import { at, pick, seeded, type Text } from '#base';
import {
  around,
  type Book,
  cellsOf,
  centreOf,
  inset,
  outline,
  type Rect,
  type Sheet,
  splitLeft,
  splitTop,
  square,
  tint,
  topEdge,
  WHITE,
} from '#print';
import { type Card, CLASSIC } from '../cards/grid.ts';
import { CUTS } from '../ui/pieces/cuts.ts';
import { type Design, hasNames, longerSide } from './design.ts';
import { drawGrid, gridIn, labelGrid, teamTitle } from './drawing.ts';
import { COLOUR } from './kit.ts';
import { message } from './messages/index.ts';

/** Where things are on a face, from its top left corner. */
const USUAL = {
  face: { width: 60, height: 55 },
  name: { x: 3, y: 3.5, width: 54, height: 4, size: 11.5 },
  grid: { x: 6, y: 16.5, ...square(35.5) },
  labels: 4,
  list: { x: 45, y: 16.5, width: 12, height: 35.5, columns: 1, size: 10 },
};
const LARGE: typeof USUAL = {
  face: { width: 91, height: 106 },
  name: { x: 3, y: 5, width: 85, height: 6, size: 18 },
  grid: { x: 15.5, y: 25, ...square(60) },
  labels: 6,
  list: { x: 11, y: 87.5, width: 76, height: 16, columns: 3, size: 18 },
};
/** With room for pictures, names and more squares. */
const WIDE: typeof USUAL = {
  face: { width: 91, height: 55 },
  name: { x: 54, y: 3, width: 34, height: 9, size: 11.5 },
  grid: { x: 6, y: 9.5, ...square(43) },
  labels: 4,
  list: { x: 54, y: 13.5, width: 34.5, height: 39, columns: 1, size: 10 },
};
const LARGE_WIDE: typeof USUAL = {
  face: { width: 185, height: 106 },
  name: { x: 104, y: 5, width: 76, height: 14, size: 18 },
  grid: { x: 11, y: 16, ...square(85) },
  labels: 6,
  list: { x: 104, y: 22, width: 77, height: 79, columns: 1, size: 18 },
};

function layoutFor({ large }: Book, design: Design): typeof USUAL {
  const isPlain = !hasNames(design) && Object.keys(design.art).length === 0 && longerSide(design) <= CLASSIC.columns;
  if (isPlain) return large ? LARGE : USUAL;
  return large ? LARGE_WIDE : WIDE;
}

export function drawDeck(book: Book, design: Design, deck: readonly Card[], team: number, note: Text): void {
  const layout = layoutFor(book, design);
  const { width, height } = layout.face;
  book.tiles(
    { title: message('cards.title', { team: teamTitle(team) }), note },
    { width, height: 2 * height },
    [...deck.entries()],
    (sheet, tile, [index, card]) => {
      const [back, face] = splitTop(tile, height);
      sheet.cut(outline(tile));
      sheet.fold(topEdge(face));
      sheet.placed({ ...centreOf(back), turn: 180 }, () =>
        drawBack(sheet, around({ x: 0, y: 0 }, layout.face), index + 1),
      );
      sheet.placed(face, () => drawFace(sheet, design, card, layout));
    },
  );
}

function drawFace(sheet: Sheet, design: Design, card: Card, { name, labels, list, ...layout }: typeof USUAL): void {
  sheet.text(card.name, name, { size: name.size, face: 'display', colour: COLOUR, align: 'centre' });
  const grid = gridIn(layout.grid, design);
  const top = { ...grid, y: grid.y - 2 * labels + 0.5, height: labels };
  sheet.text(message('top'), top, { size: 'small', face: 'bold', align: 'centre', middle: true });
  labelGrid(sheet, design, grid, labels, 'small');
  drawGrid(sheet, design, grid, card.cells, 0.25);

  const { pieces } = design.size;
  const entries = cellsOf(list, list.columns, Math.ceil(pieces.length / list.columns));
  for (const [index, piece] of pieces.entries()) {
    const [letter, rest] = splitLeft(at(entries, index), list.size * 0.48);
    const [cell, called] = splitLeft(rest, list.size * 0.6);
    sheet.text(`${piece}:`, letter, { size: list.size, face: 'bold', middle: true });
    sheet.text(card.cells[piece], cell, { size: list.size, middle: true });
    const words = design.names[piece];
    if (words) sheet.text(words, inset(called, 0, list.size / 18), { size: list.size, face: 'bold', middle: true });
  }
}

/** Every back has the same jumble of letters, so only its number tells it from another. */
function drawBack(sheet: Sheet, back: Rect, number: number): void {
  const random = seeded('back');
  const field = inset(back, 3);
  const pitch = Math.min(back.width, 1.2 * back.height) / 9;
  sheet.path(outline(field, 2), { fill: tint(COLOUR, 0.06), stroke: COLOUR, width: 0.35 });
  for (const place of cellsOf(
    inset(field, 1.2),
    Math.round(back.width / pitch) - 1,
    Math.round(field.height / pitch),
  )) {
    const { letter } = CUTS[pick(CLASSIC.pieces, random)];
    const paint = { fill: tint(COLOUR, 0.2 + 0.25 * random.fraction()), evenOdd: true };
    sheet.placed({ ...centreOf(place), turn: random.int(360), scale: pitch / 66 }, () =>
      sheet.placed({ x: -50, y: -50 }, () => sheet.path(letter, paint)),
    );
  }
  const label = around(centreOf(back), { width: back.width * 0.48, height: back.width * 0.18 });
  sheet.path(outline(label, 2), { fill: COLOUR, stroke: WHITE, width: 0.8 });
  sheet.text(message('cards.number', { number }), inset(label, 2), {
    size: back.width / 3.6,
    face: 'display',
    colour: WHITE,
    align: 'centre',
    middle: true,
  });
}
