import { at } from '../../../base/lists.ts';
import type { Lesson } from '../../../ui/room.ts';
import { PIECES } from '../cards/grid.ts';
import { landmarksOf, placesFor } from '../language/english/phrasing.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { lessonWords as words } from './parts/wording.ts';

/** Typing is slow, and this many clues make the point. */
const PIECES_TO_DIRECT = 3;

/** The learner builds one card and begins to direct the next, with a bot and no clock. */
export const lesson: Lesson<View, Move> = {
  options: { teams: [[1, 0]], talk: 'typed', referee: 'practice', readSeconds: null, buildSeconds: null },
  bots: ['easy'],
  seed: 'lesson',
  tip,
  isOver: ({ round, mine }) =>
    round >= 2 || (mine?.card ? landmarksOf(mine.card.cells, mine.grid).length >= PIECES_TO_DIRECT : false),
};

function tip({ stage, mine }: View): string | null {
  if (!mine) return words.checked;
  const { card, grid } = mine;
  if (stage === 'read') return card ? words.reading : words.waiting;
  const placed = PIECES.filter((piece) => grid[piece] !== null).length;
  if (!card) return placed === PIECES.length ? words.built : placed > 0 ? words.morePieces : words.firstPiece;
  const next = PIECES.find((piece) => grid[piece] !== card.cells[piece]);
  if (!next) return null;
  const place = at(placesFor(card.cells[next], landmarksOf(card.cells, grid), 'plain'), 0);
  return (placed > 0 ? words.moreClues : words.firstClue)(`${next} goes ${place}`);
}
