/** The card that the rules and the how-to-play are pictured with. */

import { at, tabulate } from '#base';
import { EXAMPLE } from '../../cards/deck.ts';
import { type Card, type Cell, CLASSIC, type Grid, type Piece, type Size } from '../../cards/grid.ts';
import { markGrid } from '../../rules/scoring.ts';
import { CardBoard, LiveBoard, MarkedBoard } from './Boards.tsx';
import { useSetting } from './InSetting.tsx';

interface Example {
  readonly card: Card;
  /** The piece in the top-right corner, the one two squares left of it, and the one just below that. */
  readonly described: readonly [Piece, Piece, Piece];
  /** The card, but for one piece. */
  readonly built: Grid;
}

export function exampleOf(size: Size): Example {
  if (size === CLASSIC) {
    return { card: { name: '', cells: EXAMPLE }, described: ['D', 'F', 'A'], built: { ...EXAMPLE, E: 'B4' } };
  }
  const { columns, pieces } = size;
  const first = [columns - 1, columns - 3, 2 * columns - 3].map((index) => at(size.cells, index));
  const free = size.cells.filter((cell) => !first.includes(cell)).toReversed();
  const stride = Math.floor(free.length / (pieces.length - 2));
  const order: Cell[] = [...first, ...free.filter((_, index) => index % stride === 0)];
  const cells = tabulate(pieces, (piece) => at(order, pieces.indexOf(piece)));
  return { card: { name: '', cells }, described: ['A', 'B', 'C'], built: { ...cells, C: at(order, pieces.length) } };
}

export function ExampleCard() {
  return <CardBoard card={exampleOf(useSetting().size).card} />;
}

/** The grid once some of the described pieces are down. */
export function ExampleGrid({ placed }: { placed: number }) {
  const { size } = useSetting();
  const { card, described } = exampleOf(size);
  const grid = { ...size.empty, ...tabulate(described.slice(0, placed), (piece) => card.cells[piece]) };
  return <LiveBoard grid={grid} ineligible={[]} />;
}

export function ExampleCheck() {
  const { card, built } = exampleOf(useSetting().size);
  return <MarkedBoard card={card} grid={built} marks={markGrid(card, built, [], 0).marks} />;
}
