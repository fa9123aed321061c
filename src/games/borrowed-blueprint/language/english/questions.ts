/** All that the builder says. None of it names a square in a way that the referee forbids, or invites the director to. */
import type { Piece } from '../../cards/grid.ts';
import type { Question } from '../meaning/builder/questions.ts';
import { featureAt } from '../meaning/places.ts';
import type { Setting } from '../setting.ts';
import { called } from './names.ts';
import { nameOf, saidOf } from './phrasing.ts';

const WHAT_TO_CHANGE = 'Which piece should I move, and where to?';
export const NOTHING_MOVED = `That leaves everything where it is. ${WHAT_TO_CHANGE}`;
export const STILL_LOST = 'Short and plain is best: a piece, then a corner, or a way and a count from another piece.';
export const ALL_PLACED = 'That’s all of them. Say “done” if they look good.';

/** Beyond this, a guess goes by letters, so that it fits in a message whatever the names. */
const MOST_NAMES = 3;

export function questionInWords(question: Question, setting: Setting): string {
  const name = (one: Piece) => called(one, setting);
  const piece = question.piece ? name(question.piece) : '';
  const whereDoes = saidOf(piece, 'Where does # go?');
  switch (question.kind) {
    case 'which-piece':
      return 'Which piece do you mean?';
    case 'what-next':
      return 'Which piece is next, and where does it go?';
    case 'what-to-change':
      return WHAT_TO_CHANGE;
    case 'too-much':
      return 'That’s too much at once. One piece at a time, please.';
    case 'where':
      return whereDoes;
    case 'unplaced':
      return `${saidOf(piece, '# isn’t placed yet.')} ${whereDoes}`;
    case 'from-where':
      return `Where do I count from, for ${piece}?`;
    case 'nothing-fits':
      return `No square fits that. ${whereDoes}`;
    case 'which-corner':
      return `Which corner for ${piece}?`;
    case 'which-middle':
      return `Which of the middle squares for ${piece}: upper or lower, left or right?`;
    case 'which-square':
      return saidOf(piece, '# could go in several squares. Which way, and how far from what?');
    case 'which-of-two':
      return `Two squares fit ${piece}: ${question.axis === 0 ? 'the left one or the right one' : 'the upper one or the lower one'}?`;
    case 'how-far-along':
      return saidOf(piece, `How many steps from the ${question.axis === 0 ? 'left' : 'top'} edge is #?`);
    case 'which-way':
      return `Which way from ${name(question.landmark)} ${saidOf(piece, ' is #?').trim()}`;
    case 'how-far':
      return question.landmark
        ? `${saidOf(piece, 'Is #')} touching ${name(question.landmark)}? If not, how many squares away?`
        : `Just one square for ${piece}? If not, how many?`;
    case 'unplaced-landmark':
      return `${saidOf(piece, '# isn’t placed yet,')}${saidOf(name(question.waiting), ' so # is waiting.')} ${whereDoes}`;
    case 'taken':
      return `${saidOf(name(question.occupant), '# is there already.')} Should ${piece} take its place?`;
    case 'blacked-out': {
      const guess = offered(question, setting);
      return guess
        ? `The referee blacked part of that out. ${guess}`
        : 'The referee blacked that out. Can you say it another way?';
    }
    case 'not-followed':
      return `${notFollowed(question.word)} ${offered(question, setting) || (piece ? whereDoes : WHAT_TO_CHANGE)}`;
  }
}

/** A word is quoted only if it can't be taken for a coordinate. */
function notFollowed(word: string | undefined): string {
  return word && /^\p{L}{2,20}$/u.test(word)
    ? `I didn’t follow “${word}”.`
    : 'I’m not sure that I followed all of that.';
}

function offered({ offer = {} }: Question, setting: Setting): string {
  const pieces = setting.size.pieces.filter((piece) => piece in offer);
  const questions = pieces.map((piece) => {
    const cell = offer[piece];
    const opening = saidOf(pieces.length > MOST_NAMES ? piece : called(piece, setting), 'Does #');
    return cell ? `${opening} go ${nameOf(featureAt(cell, setting.size))}?` : `${opening} come off?`;
  });
  return questions.join(' ');
}
