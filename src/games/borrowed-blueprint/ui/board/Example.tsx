/** The card that the rules and the how-to-play are pictured with. */

import { EXAMPLE } from '../../cards/deck.ts';
import type { Card, Grid } from '../../cards/grid.ts';
import { markGrid } from '../../rules/scoring.ts';
import { MarkedBoard } from './Boards.tsx';

export const EXAMPLE_CARD: Card = { name: '', cells: EXAMPLE };

const BUILT: Grid = { ...EXAMPLE, E: 'B4' };

export function ExampleCheck() {
  return <MarkedBoard card={EXAMPLE_CARD} grid={BUILT} marks={markGrid(EXAMPLE_CARD, BUILT, [], 0).marks} />;
}
