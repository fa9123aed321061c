/** All that the builder says. None of it names a square in a way that the referee forbids, or invites the director to. */
import { PIECES, type Piece } from '../../cards/grid.ts';
import type { Question } from '../meaning/builder/questions.ts';
import { featureAt } from '../meaning/places.ts';
import { nameOf } from './phrasing.ts';

const WHAT_TO_CHANGE = 'Which piece should I move, and where to?';
export const NOTHING_MOVED = `That leaves everything where it is. ${WHAT_TO_CHANGE}`;
export const STILL_LOST = 'Short and plain is best: a piece, then a corner, or a way and a count from another piece.';
export const ALL_PLACED = 'That’s all six. Say “done” if they look good.';

const whereDoes = (piece: Piece) => `Where does ${piece} go?`;

export function questionInWords(question: Question): string {
  const { kind, piece } = question;
  switch (kind) {
    case 'which-piece':
      return 'Which piece do you mean?';
    case 'what-next':
      return 'Which piece is next, and where does it go?';
    case 'what-to-change':
      return WHAT_TO_CHANGE;
    case 'too-much':
      return 'That’s too much at once. One piece at a time, please.';
    case 'where':
      return whereDoes(piece);
    case 'from-where':
      return `Where do I count from, for ${piece}?`;
    case 'nothing-fits':
      return `No square fits that. ${whereDoes(piece)}`;
    case 'which-corner':
      return `Which corner for ${piece}?`;
    case 'which-middle':
      return `Which of the middle squares for ${piece}: upper or lower, left or right?`;
    case 'which-square':
      return `${piece} could go in several squares. Which way, and how far from what?`;
    case 'which-of-two':
      return `Two squares fit ${piece}: ${question.axis === 0 ? 'the left one or the right one' : 'the upper one or the lower one'}?`;
    case 'how-far-along':
      return `How many steps from the ${question.axis === 0 ? 'left' : 'top'} edge is ${piece}?`;
    case 'which-way':
      return `Which way from ${question.landmark} is ${piece}?`;
    case 'how-far':
      return question.landmark
        ? `Is ${piece} touching ${question.landmark}? If not, how many squares away?`
        : `Just one square for ${piece}? If not, how many?`;
    case 'unplaced-landmark':
      return `${piece} isn’t placed yet, so ${question.waiting} is waiting. ${whereDoes(piece)}`;
    case 'taken':
      return `${question.occupant} is there already. Should ${piece} take its place?`;
    case 'blacked-out': {
      const guess = offered(question);
      return guess
        ? `The referee blacked part of that out. ${guess}`
        : 'The referee blacked that out. Can you say it another way?';
    }
    case 'not-followed':
      return `${notFollowed(question.word)} ${offered(question) || (piece ? whereDoes(piece) : WHAT_TO_CHANGE)}`;
  }
}

/** A word is quoted only if it can't be taken for a coordinate. */
function notFollowed(word: string | undefined): string {
  return word && /^\p{L}{2,20}$/u.test(word)
    ? `I didn’t follow “${word}”.`
    : 'I’m not sure that I followed all of that.';
}

function offered({ offer = {} }: Question): string {
  const questions = PIECES.filter((piece) => piece in offer).map((piece) => {
    const cell = offer[piece];
    return cell ? `Does ${piece} go ${nameOf(featureAt(cell))}?` : `Does ${piece} come off?`;
  });
  return questions.join(' ');
}
