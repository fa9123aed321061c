/** What an evening's work with regular expressions gives: the yardsticks for the referee and the builder. */
import { cellAt, columnOf, PIECES, type Piece, rowOf, SIDE } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import type { Board, Builder, Referee } from './score.ts';

const SLIP = /\b(?:[a-d]-?[1-4]|[1-4][a-d]|row (?:[1-4]|one|two|three|four)|col(?:umn|\.)? [a-d1-4])\b|\(\d, ?\d\)/gi;
const STEP =
  /\b(?:(one|two|three|\d) (?:\w+ ){0,3}?)?(left|west|right|east|up|above|top|north|down|below|under|bottom|south)\b/gi;
const COUNTS: Readonly<Record<string, number>> = { one: 1, two: 2, three: 3 };

function piecesIn(text: string): Piece[] {
  return (text.match(/\b[A-F]\b/g) ?? []).flatMap((letter) => PIECES.filter((piece) => piece === letter));
}

/** Looks for the plain forms of a slip, and charges the capital letter before each. */
export const keywordReferee: Referee = ({ text, last }) => {
  const slips = [...text.matchAll(SLIP)];
  const named = (index: number) => piecesIn(text.slice(0, index)).at(-1) ?? last ?? piecesIn(text.slice(index))[0];
  return {
    verdict: slips.length > 0 ? 'slip' : 'legal',
    pieces: [...new Set(slips.flatMap(({ index }) => named(index) ?? []))],
  };
};

/** The first capital letter moves by the directions named: from the second, or else to a corner, or else from itself. */
function follow(board: Board, text: string): ReturnType<Builder> {
  const [piece, landmark] = piecesIn(text);
  let [across, down] = [0, 0];
  for (const [, count = 'one', way = ''] of text.toLowerCase().matchAll(STEP)) {
    const steps = (COUNTS[count] ?? Number(count)) * (/left|west|up|above|top|north/.test(way) ? -1 : 1);
    if (/left|west|right|east/.test(way)) across = steps;
    else down = steps;
  }
  const origin = piece && board[landmark ?? piece];
  const end = (steps: number) => (steps < 0 ? 0 : SIDE - 1);
  const corner =
    !landmark && across * down !== 0 && (!origin || /corner/i.test(text)) && cellAt(end(across), end(down));
  const cell = corner || (origin && cellAt(columnOf(origin) + across, rowOf(origin) + down));
  if (!piece || !cell || Object.values(board).includes(cell)) return { board, question: 'Where?' };
  return { board: { ...board, [piece]: cell }, question: null };
}

export const keywordBuilder: Builder = ({ board, text }) =>
  [text]
    .flat()
    .reduce<ReturnType<Builder>>((built, message) => follow(built.board, message), { board, question: null });
