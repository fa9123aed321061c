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
import { freshCard, type Grade } from '../cards/fresh.ts';
import { type Card, PIECES } from '../cards/grid.ts';
import { CUTS } from '../ui/pieces/cuts.ts';
import { drawGrid, labelGrid, teamTitle } from './drawing.ts';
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

/** No two share a name or a layout. A longer deck from the same seed starts with the same cards. */
export function freshDeck(count: number, seed: string, grade: Grade | 'any'): Card[] {
  const random = seeded(seed, 'printed cards');
  const layoutOf = ({ cells }: Card) => Object.values(cells).join();
  const deck: Card[] = [];
  const used = new Set<string>();
  while (deck.length < count) {
    const card = freshCard(random, grade);
    if (used.has(card.name) || used.has(layoutOf(card))) continue;
    used.add(card.name).add(layoutOf(card));
    deck.push(card);
  }
  return deck;
}

export function drawDeck(book: Book, deck: readonly Card[], team: number, note: Text): void {
  const layout = book.large ? LARGE : USUAL;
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
      sheet.placed(face, () => drawFace(sheet, card, layout));
    },
  );
}

function drawFace(sheet: Sheet, card: Card, { name, grid, labels, list }: typeof USUAL): void {
  sheet.text(card.name, name, { size: name.size, face: 'display', colour: COLOUR, align: 'centre' });
  const top = { ...grid, y: grid.y - 2 * labels + 0.5, height: labels };
  sheet.text(message('top'), top, { size: 'small', face: 'bold', align: 'centre', middle: true });
  labelGrid(sheet, grid, labels, 'small');
  drawGrid(sheet, grid, card.cells, 0.25);
  cellsOf(list, list.columns, PIECES.length / list.columns).forEach((entry, index) => {
    const piece = at(PIECES, index);
    const [letter, cell] = splitLeft(entry, list.size * 0.48);
    sheet.text(`${piece}:`, letter, { size: list.size, face: 'bold', middle: true });
    sheet.text(card.cells[piece], cell, { size: list.size, middle: true });
  });
}

/** Every back has the same jumble of letters, so only its number tells it from another. */
function drawBack(sheet: Sheet, back: Rect, number: number): void {
  const random = seeded('back');
  const field = inset(back, 3);
  const pitch = back.width / 9;
  sheet.path(outline(field, 2), { fill: tint(COLOUR, 0.06), stroke: COLOUR, width: 0.35 });
  for (const place of cellsOf(inset(field, 1.2), 8, Math.round(field.height / pitch))) {
    const { letter } = CUTS[pick(PIECES, random)];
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
