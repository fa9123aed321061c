import { expect, test } from 'vitest';
import { playGame } from '../../engine/play-game.ts';
import { borderlords } from '../../games/borderlords/game.ts';
import { delimiterFor, scoreSheetOf } from './score-sheet.ts';

test.each([
  ['en-GB', ','],
  ['es-MX', ','],
  ['fr-FR', ';'],
  ['de', ';'],
  ['de-CH', ';'],
])('a spreadsheet in %s splits on %j', (locale, delimiter) => expect(delimiterFor(locale)).toBe(delimiter));

test('a seat that changed hands has a row for each person, and its result goes to one', () => {
  const { record, states } = playGame(borderlords, { bots: ['medium', 'random'], seed: 1 });
  const { scores, winners } = borderlords.result(states.at(-1));
  const spells = [
    { seat: 0, name: 'Ann', from: 1 },
    { seat: 0, name: 'Eve', from: 3 },
  ];
  expect(winners).toEqual([0]);
  expect(scoreSheetOf({ game: borderlords }, { ...record, players: ['Ann', 'Bo'], spells })).toEqual([
    ['Player', 'Score', 'Won', 'Rounds played'],
    ['Ann', scores[0], 'yes', '1 2'],
    ['Eve', '', 'no', '3'],
    ['Bo', scores[1], 'no', '1 2 3'],
  ]);
});
