import type { Message } from '#base';
import type { Lesson } from '#ui';
import { differing, piecesOf, placedOn } from '../cards/grid.ts';
import { landmarksOf } from '../language/meaning/places.ts';
import { settingOf } from '../language/setting.ts';
import { clueFor } from '../language/speech/phrasing.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { message } from './messages/index.ts';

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

function tip({ stage, mine, options }: View): Message | null {
  if (!mine) return message('lesson.checked');
  const { card, grid } = mine;
  if (stage === 'read') return card ? message('lesson.reading') : message('lesson.waiting');
  const placed = placedOn(grid).length;
  if (!card)
    return message(
      placed === piecesOf(grid).length ? 'lesson.built' : placed > 0 ? 'lesson.morePieces' : 'lesson.firstPiece',
    );
  const [next] = differing(grid, card.cells);
  if (!next) return null;
  return message(placed > 0 ? 'lesson.moreClues' : 'lesson.firstClue', {
    clue: clueFor(next, card.cells, grid, settingOf(options)),
  });
}
