/** The builder's side of the talk, in words. */
import { differing, type Piece } from '../../cards/grid.ts';
import type { Knowledge } from '../meaning/builder/knowledge.ts';
import type { Question } from '../meaning/builder/questions.ts';
import { has, landmarksIn } from '../meaning/phrases.ts';
import { allPlacesAt, featureAt, legsBetween } from '../meaning/places.ts';
import { type Setting, tongueOf } from '../setting.ts';
import { called } from '../words/names.ts';
import { wordings } from './phrasing.ts';

/** Beyond this, a guess goes by letters and nothing is said back, so that a reply fits in a message whatever the names. */
const MOST_NAMES = 3;

function otherIn(question: Question): Piece | undefined {
  if ('waiting' in question) return question.waiting;
  if ('occupant' in question) return question.occupant;
  return 'landmark' in question ? question.landmark : undefined;
}

export function questionInWords(question: Question, setting: Setting): string {
  const name = (piece?: Piece | null) => (piece ? called(piece, setting) : '');
  const word = ('word' in question && question.word) || '';
  return tongueOf(setting).voice.builder.questions[question.kind]({
    piece: name(question.piece),
    other: name(otherIn(question)),
    axis: 'axis' in question ? question.axis : 0,
    legs: 'legs' in question ? question.legs : [],
    guess: offered(question, setting),
    // A word is quoted only if it can't be taken for a coordinate.
    word: /^\p{L}{2,20}$/u.test(word) ? word : '',
  });
}

function offered({ offer = {} }: Question, setting: Setting): string {
  const { builder, places } = tongueOf(setting).voice;
  const pieces = setting.size.pieces.filter((piece) => piece in offer);
  const questions = pieces.map((piece) => {
    const cell = offer[piece];
    const name = pieces.length > MOST_NAMES ? piece : called(piece, setting);
    return builder.guess(name, cell ? places.feature(featureAt(cell, setting.size)) : null);
  });
  return questions.join(' ');
}

/** It is made from what the clue meant, by the same landmarks, so it is right whatever was wrong. */
function restated(piece: Piece, { grid, lastMoves }: Knowledge, setting: Setting): string {
  const { saidBack } = tongueOf(setting).voice.builder;
  const [name, cell, { from = null, clue = [] } = {}] = [called(piece, setting), grid[piece], lastMoves[piece]];
  if (!cell) return saidBack.removed(name);
  const landmarks = [...new Set(landmarksIn(clue))].flatMap((one) =>
    grid[one] ? { piece: one, cell: grid[one] } : [],
  );
  if (from && has(clue, 'step') && !has(clue, 'anchor')) return saidBack.moved(name, legsBetween(from, cell));
  const [place = ''] = allPlacesAt(cell, landmarks, setting.size).flatMap((one) => {
    const { plain = [], counted = [] } = wordings(one, setting);
    return [...plain, ...counted];
  });
  return saidBack.placed(name, place);
}

/** After a learner's mistake, the builder says back what it has done, as a good teacher would. Otherwise this is empty. */
export function saidBack(known: Knowledge, setting: Setting): string {
  const moved = differing(known.grid, known.before);
  if (!known.wasFaulty || moved.length > MOST_NAMES) return '';
  return moved.map((piece) => restated(piece, known, setting)).join(' ');
}
