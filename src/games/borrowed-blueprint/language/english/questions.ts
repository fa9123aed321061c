/** All that the builder says. None of it names a square in a way that the referee forbids, or invites the director to. */
import { type Cell, CORNERS, type Piece } from '../../cards/grid.ts';
import { edgesTouched, varies } from '../meaning/geometry.ts';
import { nameOf } from './phrasing.ts';

export const WHICH_PIECE = 'Which piece do you mean?';
export const WHAT_NEXT = 'Which piece is next, and where does it go?';
export const BLACKED = 'The referee blacked that out. Can you say it another way?';
export const PARTLY_BLACKED = 'The referee blacked part of that out.';
export const TOO_MUCH = 'That’s too much at once. One piece at a time, please.';
export const WHAT_TO_CHANGE = 'Which piece should I move, and where to?';
export const NOTHING_MOVED = `That leaves everything where it is. ${WHAT_TO_CHANGE}`;
export const STILL_LOST = 'Short and plain is best: a piece, then a corner, or a way and a count from another piece.';
export const ALL_PLACED = 'That’s all six. Say “done” if they look good.';

export const whereDoes = (piece: Piece) => `Where does ${piece} go?`;
export const fromWhere = (piece: Piece) => `Where do I count from, for ${piece}?`;
export const nothingFits = (piece: Piece) => `No square fits that. ${whereDoes(piece)}`;
export const waitingFor = (landmark: Piece, piece: Piece) =>
  `${landmark} isn’t placed yet, so ${piece} is waiting. ${whereDoes(landmark)}`;
export const whichWay = (piece: Piece, landmark: Piece) => `Which way from ${landmark} is ${piece}?`;
export const taken = (piece: Piece, occupant: Piece) => `${occupant} is there already. Should ${piece} take its place?`;

/** A word is quoted only if it can't be taken for a coordinate. */
export const notUnderstood = (word: string | undefined) =>
  word && /^\p{L}{2,20}$/u.test(word) ? `I didn’t follow “${word}”.` : 'I’m not sure that I followed all of that.';

export const isItThere = (piece: Piece, cell: Cell | null) =>
  cell ? `Does ${piece} go ${nameOf(cell)}?` : `Does ${piece} come off?`;

export function howFar(piece: Piece, landmark: Piece | undefined): string {
  return landmark
    ? `Is ${piece} touching ${landmark}? If not, how many squares away?`
    : `Just one square for ${piece}? If not, how many?`;
}

/** Asks for whatever best tells the squares apart. */
export function whichOf(piece: Piece, cells: readonly Cell[]): string {
  const isLine = varies(0, cells) !== varies(1, cells);
  const ends = varies(0, cells) ? 'left' : 'top';
  if (cells.length === 2)
    return `Two squares fit ${piece}: ${varies(0, cells) ? 'the left one or the right one' : 'the upper one or the lower one'}?`;
  if (cells.every((cell) => CORNERS.includes(cell))) return `Which corner for ${piece}?`;
  if (cells.every((cell) => edgesTouched(cell) === 0))
    return `Which of the middle squares for ${piece}: upper or lower, left or right?`;
  if (isLine) return `How many steps from the ${ends} edge is ${piece}?`;
  return `${piece} could go in several squares. Which way, and how far from what?`;
}
