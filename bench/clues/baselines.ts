/** What an evening's work with regular expressions gives: the yardsticks for the referee and the builder. */
import { settingOfLine } from '../../src/games/borrowed-blueprint/batch.ts';
import { cellAt, columnOf, type Piece, rowOf } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import type { Setting } from '../../src/games/borrowed-blueprint/language/setting.ts';
import type { Board, Builder, Referee } from './score.ts';

const STEP =
  /\b(?:(one|two|three|four|five|\d) (?:\w+ ){0,3}?)?(left|west|right|east|up|above|top|north|down|below|under|bottom|south)\b/gi;
const COUNTS: Readonly<Record<string, number>> = { one: 1, two: 2, three: 3, four: 4, five: 5 };

function slipsOn({ size: { columns, rows } }: Setting): RegExp {
  const [letters, digits] = [`a-${'abcdef'.charAt(columns - 1)}`, `1-${rows}`];
  const words = ['one', 'two', 'three', 'four', 'five', 'six'].slice(0, rows).join('|');
  return new RegExp(
    String.raw`\b(?:[${letters}]-?[${digits}]|[${digits}][${letters}]|row (?:[${digits}]|${words})|col(?:umn|\.)? [${letters}1-${columns}])\b|\(\d, ?\d\)`,
    'gi',
  );
}

/** By capital letter or by name, in the order spoken. */
function piecesIn(text: string, { size, names }: Setting): Piece[] {
  const mentions = size.pieces.flatMap((piece) => {
    const name = names[piece]?.replace(/[^\p{L}\p{N}]/gu, '.');
    const named = name ? text.matchAll(new RegExp(String.raw`(?<!\p{L})${name}(?=s?(?!\p{L}))`, 'giu')) : [];
    return [...text.matchAll(new RegExp(String.raw`\b${piece}\b`, 'g')), ...named].map(({ index }) => ({
      piece,
      index,
    }));
  });
  return mentions.sort((one, other) => one.index - other.index).map(({ piece }) => piece);
}

/** Looks for the plain forms of a slip, and charges the piece before each. */
export const keywordReferee: Referee = (line) => {
  const { text, last } = line;
  const setting = settingOfLine(line);
  const slips = [...text.matchAll(slipsOn(setting))];
  const named = (index: number) =>
    piecesIn(text.slice(0, index), setting).at(-1) ?? last ?? piecesIn(text.slice(index), setting)[0];
  return {
    verdict: slips.length > 0 ? 'slip' : 'legal',
    pieces: [...new Set(slips.flatMap(({ index }) => named(index) ?? []))],
  };
};

/** The first piece moves by the directions named: from the second, or else to a corner, or else from itself. */
function follow(board: Board, text: string, setting: Setting): ReturnType<Builder> {
  const { size } = setting;
  const [piece, landmark] = piecesIn(text, setting);
  let [across, down] = [0, 0];
  for (const [, count = 'one', way = ''] of text.toLowerCase().matchAll(STEP)) {
    const steps = (COUNTS[count] ?? Number(count)) * (/left|west|up|above|top|north/.test(way) ? -1 : 1);
    if (/left|west|right|east/.test(way)) across = steps;
    else down = steps;
  }
  const origin = piece && board[landmark ?? piece];
  const end = (steps: number, length: number) => (steps < 0 ? 0 : length - 1);
  const corner =
    !landmark &&
    across * down !== 0 &&
    (!origin || /corner/i.test(text)) &&
    cellAt(end(across, size.columns), end(down, size.rows), size);
  const cell = corner || (origin && cellAt(columnOf(origin) + across, rowOf(origin) + down, size));
  if (!piece || !cell || Object.values(board).includes(cell)) return { board, question: 'Where?' };
  return { board: { ...board, [piece]: cell }, question: null };
}

export const keywordBuilder: Builder = (line) =>
  [line.text]
    .flat()
    .reduce<ReturnType<Builder>>((built, message) => follow(built.board, message, settingOfLine(line)), {
      board: line.board,
      question: null,
    });
