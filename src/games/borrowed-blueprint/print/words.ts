/** A pack's word bank: what its pieces are called, and the phrases to practise. */

import { at, range } from '#base';
import { type Book, cellsOf, inset, outline, type Rect, type Sheet, splitLeft, splitTop, tint, topEdge } from '#print';
import type { Piece } from '../cards/grid.ts';
import type { Design } from './design.ts';
import { drawPiece, drawWords, teamTitle } from './drawing.ts';
import { COLOUR } from './kit.ts';
import { message } from './messages/index.ts';

const COLUMNS = 2;
const [MARGIN, GUTTER, TITLE_HEIGHT] = [5, 6, 9];
const ROW = { piece: 17, phrase: 13 };
/** What a page has room for. The rows of a longer bank close up. */
const TALLEST = 222;

export function drawWordBanks(book: Book, design: Design, teams: number): void {
  const { size, names, phrases } = design;
  const named = size.pieces.filter((piece) => piece in names);
  if (named.length + phrases.length === 0) return;
  const rowsOf = ({ length }: readonly unknown[]) => Math.ceil(length / COLUMNS);
  const piecesHeight = rowsOf(named) * ROW.piece;
  const height = Math.min(TALLEST, 2 * MARGIN + TITLE_HEIGHT + piecesHeight + 2 + rowsOf(phrases) * ROW.phrase);
  const placesFor = (items: readonly unknown[], within: Rect) =>
    cellsOf(inset(within, -GUTTER / 2, 0), COLUMNS, rowsOf(items)).map((place) => inset(place, GUTTER / 2, 0));

  const heading = { title: message('words.title'), note: message('words.note') };
  book.tiles(heading, { width: 185, height }, range(teams), (sheet, tile, team) => {
    sheet.cut(outline(tile));
    const [title, rest] = splitTop(inset(tile, MARGIN), TITLE_HEIGHT);
    sheet.text(teamTitle(team), title, { size: 'heading', face: 'display', colour: COLOUR });
    const [above, below] = splitTop(rest, piecesHeight, 2);
    const [piecePlaces, phrasePlaces] = [placesFor(named, above), placesFor(phrases, below)];
    for (const [index, piece] of named.entries()) drawEntry(sheet, design, piece, at(piecePlaces, index));
    for (const [index, phrase] of phrases.entries()) {
      const place = at(phrasePlaces, index);
      sheet.path(topEdge(place), { stroke: tint(COLOUR, 0.4), width: 0.2 });
      drawWords(sheet, phrase, inset(place, 0, 1.2), { size: 'heading' });
    }
  });
}

function drawEntry(sheet: Sheet, design: Design, piece: Piece, place: Rect): void {
  const row = inset(place, 0, 1);
  const [picture, name] = splitLeft(row, row.height, 4);
  drawPiece(sheet, design, piece, picture);
  drawWords(sheet, design.names[piece] ?? '', inset(name, 0, 1), { size: 'heading', face: 'bold' });
}
