import { at } from '../../../engine/lists.ts';
import type { Lesson } from '../../../ui/room.ts';
import type { Move } from '../events.ts';
import { PIECES } from '../grid.ts';
import { landmarksOf, placesFor } from '../language/phrasing.ts';
import type { View } from '../view.ts';
import { lessonWords as words } from './wording.ts';

/** The learner builds one card and directs the next, with a bot and no clock. */
export const lesson: Lesson<View, Move> = {
  options: { teams: [[1, 0]], talk: 'typed', referee: 'practice', readSeconds: null, buildSeconds: null },
  bots: ['easy'],
  seed: 'lesson',
  tip,
  isOver: ({ round }) => round >= 2,
};

function tip({ stage, round, mine }: View): string {
  if (!mine) return round === 0 ? words.checked : words.over;
  const { card, grid } = mine;
  if (stage === 'read') return card ? words.reading : words.waiting;
  const placed = PIECES.filter((piece) => grid[piece] !== null).length;
  if (!card) return placed === PIECES.length ? words.built : placed > 0 ? words.morePieces : words.firstPiece;
  const next = PIECES.find((piece) => grid[piece] !== card.cells[piece]);
  if (!next) return words.directed;
  const place = at(placesFor(card.cells[next], landmarksOf(card.cells, grid), 'plain'), 0);
  return (placed > 0 ? words.moreClues : words.firstClue)(`${next} goes ${place}`);
}
