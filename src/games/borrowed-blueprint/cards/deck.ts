import { at, tabulate } from '#base';
import { type Card, type Cell, CLASSIC } from './grid.ts';

function card(name: string, ...cells: Cell[]): Card {
  return { name, cells: tabulate(CLASSIC.pieces, (piece) => at(cells, CLASSIC.pieces.indexOf(piece))) };
}

/** The game's twelve cards, each with the cells of pieces A to F. */
export const CLASSIC_DECK: readonly Card[] = [
  card('The Window Seat', 'A1', 'C1', 'B2', 'D3', 'A4', 'C4'),
  card('Rainy Platform', 'B1', 'D1', 'A2', 'C2', 'B3', 'D4'),
  card('The Long Shelf', 'D1', 'A2', 'C2', 'B3', 'D3', 'A4'),
  card('Little Observatory', 'C1', 'B2', 'D2', 'A3', 'C3', 'B4'),
  card('The Folded Garden', 'A1', 'D2', 'B3', 'C4', 'B1', 'A4'),
  card('Sunday Station', 'D4', 'B2', 'C1', 'A3', 'D1', 'C3'),
  card('Lantern Landing', 'B4', 'A1', 'D3', 'C2', 'A3', 'D1'),
  card('A Quiet Corner', 'C3', 'B1', 'A4', 'D2', 'C1', 'B3'),
  card('The Blue Cabinet', 'A2', 'C4', 'D1', 'B2', 'D4', 'A1'),
  card('A Small Courtyard', 'D2', 'B4', 'C3', 'A1', 'B2', 'D4'),
  card('The Night Ferry', 'B3', 'D4', 'A1', 'C2', 'D1', 'A3'),
  card('The Open Window', 'C4', 'A3', 'B1', 'D2', 'C2', 'B4'),
];

/** For pictures in the rules. No piece is where any classic card has it, so they give nothing away. */
export const EXAMPLE = card('', 'B2', 'D3', 'A3', 'D1', 'C4', 'B1').cells;
