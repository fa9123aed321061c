import { expect, test } from 'vitest';
import { readGame } from '../../engine/record.ts';
import { games } from '../../entry/games.ts';
import { experimentFindings } from '../report/findings.ts';
import { runExperiment } from '../run/run-experiment.ts';
import { experimentOf, figureOf, hands, runHere } from '../testing/hands.ts';
import { readPaper, withPaper } from './paper.ts';

/** Each group's rules, and its totals of wins by name and of top scores. */
function summed(text, game = hands) {
  return readPaper(game, text).groups.map(({ variant: { players, chosen }, tally }) => {
    const rows = tally.rows(0);
    const wins = rows.filter(([, measure]) => measure === 'players').map(([, , name, sums]) => [name, sums[1]]);
    const [count, tops] = rows.find(([, measure]) => measure === 'margins')[3];
    return { players, chosen, count, tops, wins: Object.fromEntries(wins) };
  });
}

const CLEAN = [{ players: 2, chosen: {}, count: 3, tops: 12 + 8 + 7, wins: { Ada: 1, Ben: 2 } }];

test.each([
  'Ada 12, Ben 9\nAda -3, Ben 8\nAda 7, Ben 7*',
  'Playtest, 12 March 2026\r\n\r\n1. Ada: 12; Ben: 9\r\n2. ben: 8; ADA: −3\r\n3. Ada: 7; Ben: 7 *\r\n',
  'Game 1: Ada 12 Ben 9\nGame 2: Ada -3 Ben 8\nThen a close one.\nGame 3: Ada - 7, Ben - 7*',
  'Ada 12 pts, Ben 9pts\nAda -3 points, Ben 8 points, minutes 25\nAda 7 VP, Ben 7 VP* (tie)',
  'Ada 12 - 9 Ben\nAda -3, Ben 8, total: 5\nAda 7–7* Ben',
  '2026-12-01 Ada 12, Ben 9\n2/12/2026: Ada -3, Ben 8\n3.12.26 21:04, Ada 7, Ben 7*',
  '[31/12/2026, 21:04] Cy: Ada 12, Ben 9\n[31/12/2026, 21:24] Cy: Ada -3, Ben 8\n[21:44, 31/12/2026] Ben: Ada 7, Ben 7*',
  'Ada,12,Ben,9\nAda,-3,Ben,8\nAda,7,Ben,7*',
  'Ada １２，Ben ９\nAda -٣، Ben ٨\nAda 7, Ben 7＊',
  'Ada 12, Ben 9\nBen,Ada\n8,-3\n7*,7',
  'sep=,\nAda,Ben,Remarks\n12,9,fun; long\n-3,8,"a\tb"\n7,7*,',
  'Notes,Ada,Ben\n,12,9\n,-3,8\nedge 5 next time,7,7*',
  'Ada Ben\n12 9\n-3 8\n7 7*',
  'Club night 3,,,\nGame,Ada,Ben,Cy,Winner,Notes\n1,12,9,,,"Long, but fun"\n2,-3,8,-,Ben,\n,,,\n3,7,7,,ben,\nTotal,16,24,,,',
  '\tAda\tBen\tLength (min)\n1\t12\t9\t30\n2\t-3\t8\t25\n\tBen\tAda\n3\t7*\t7',
  '```\n| # | Ada | Ben |\n|---|---|---|\n| 1 | 12 | 9 |\n| 2 | -3 | 8 |\n| 3 | 7 | 7* |\n```',
  'Partie;Joueur;Points;Gagnant\n1;Ada;12,0;\n;Ben;9;\n2;Ada;-3;\n2;Ben;8;\n3;Ada;7;non\n3;Ben;7;oui',
  'Date,Player 1,Score 1,Player 2,Score 2,Fun\n1/2,Ada,12,Ben,9,5\n1/2,Ben,8,Ada,-3,4\n2/2,Ada,7,Ben,7*,3',
])('%j is the same three games', (text) => expect(summed(text)).toEqual(CLEAN));

test('scores need no names, and an unmarked tie is shared', () => {
  expect(summed('12 9 100\n1, 2, 3')).toMatchObject([{ players: 3, count: 2, tops: 103, wins: {} }]);
  expect(summed('Player 1,Player 2\n4,4')[0].wins).toEqual({ 'Player 1': 0.5, 'Player 2': 0.5 });
});

test.each([
  'Ada 1, Ben 2\nAda 1, Ben 2, edge=5\nEdge = 5\nAda 1, Ben 2\nAda 1, Ben 2 edge=0',
  'Ada 1, Ben 2\nAda 1, Ben 2, edge 5\nEdge: 5\nAda 1, Ben 2\nAda 1, Ben 2 (edge: 0)',
  'Ada,Ben,Edge\n1,2,\n1,2,5\n1,2,5\n1,2,0',
])('the games in %j go by their rules', (text) => {
  expect(summed(text)).toMatchObject([
    { chosen: {}, count: 2 },
    { chosen: { edge: 5 }, count: 2 },
  ]);
});

test("an option may be a list, and a team's score is given once", () => {
  const [{ chosen }] = summed('Ada 5, Ben 3, rewards=3,2,1, rounds=2', readGame(games, 'borderlords'));
  expect(chosen).toEqual({ rewards: [3, 2, 1], rounds: 2 });
  const teams = readGame(games, 'borrowed-blueprint');
  expect(summed('Reds,Blues,Players\n20,25,\n30,25,5', teams)).toMatchObject([{ players: 4 }, { players: 5 }]);
});

test('an option may go by several words, and is never taken for a player', () => {
  const line = 'Ada 5, Ben 3, tribes 3, open tribute = yes; Supply dice: 1, leftovers stay no';
  expect(summed(line, readGame(games, 'borderlords'))).toMatchObject([
    { players: 2, chosen: { tribes: 3, openTribute: true, supplyDice: 1, leftoversStay: false } },
  ]);
});

test('a line that gives no game is named', () => {
  expect(readPaper(hands, 'Tuesday\n\nAda,Ben\n1,2\nTotal,1').notes).toEqual([
    'Line 1 of the results from paper is no game, and was left out: "Tuesday".',
    'Line 5 of the results from paper is no game, and was left out: "Total,1".',
  ]);
});

test.each([
  ['', 'There is no game here'],
  ['Ada 1, Ben 2\nAda 3, Ben', 'line 2: "Ben" has no score'],
  ['Ada 3, Ben\nAda 1, Ben 2', 'line 1: "Ben" has no score'],
  ['Ada 1, 2', 'Name every player, or none'],
  ['Ada 1, ada 2', 'Ada has two scores'],
  ['Ada 1*, Ben 2', 'The winner does not have the top score'],
  ['1 2 3 4 5', 'Hands is for 2 to 4 players, and this game has 5 scores'],
  ['Ada 1, Ben 2, egde=1', 'line 1: Hands has no option'],
  ['Ada,Ben\n1,2\n\n1,two', 'line 4: "two" is not a score for Ben'],
  ['Ada,Ben\n1,2\n1,1e200', '"1e200" is not a score for Ben'],
  ['Ada,Ben\n1,2,3', '"3" has no heading above it'],
  ['Ada,Ben,Winner\n1,2,Cy', 'The winner, "Cy", is not one of Ada and Ben'],
  [',Game 1,Game 2\nAda,1,2\nBen,3,4', '"Game 1" is a column. Give each game a row'],
  ['Name,Score\nAda,1\nBen,2', 'needs a column called "Game"'],
  ['1 2\n'.repeat(20_001), 'over 20,000 lines'],
  [`"${'a'.repeat(10_000_000)}`, 'over 2,000 characters'],
])('bad results are refused with the cause (%#)', (text, cause) => expect(() => readPaper(hands, text)).toThrow(cause));

test('each set of games on paper is compared with the bots under the same rules', async () => {
  const paper = readPaper(hands, 'Ada 30, Ben 10\nAda 20, Ben 30\nAda 1, Ben 2, Cy 3, edge=9');
  const experiment = withPaper(hands, experimentOf({ vary: { edge: [5, 0] }, games: 40 }), paper);
  const totals = await runExperiment(hands, experiment, runHere(hands));
  const found = experimentFindings(hands, experiment, totals, 'paravent', { ...paper, file: 'my games.txt' });
  expect(found.variants.map(({ name, games, baseline }) => [name, games, baseline])).toEqual([
    ['2 players, edge=5', 40, null],
    ['2 players, edge=0', 40, 0],
    ['Bots under the rules on paper: 3 players, edge=9', 40, null],
    ['On paper: 2 players', 2, 1],
    ['On paper: 3 players, edge=9', 1, 2],
  ]);
  const [people, bots] = [3, 1].map((variant) => figureOf(found, 'margins', 'Top score', variant));
  expect(people).toMatchObject({ value: 30, difference: { value: 30 - bots.value, withinNoise: false } });
  expect(found.command).toContain("--paper 'my games.txt'");
});
