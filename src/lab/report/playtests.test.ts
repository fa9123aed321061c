import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { figureOf, hands } from '../testing/hands.ts';
import { reportFiles } from './html/files.ts';
import { studyRecords } from './playtests.ts';

const events = [
  { by: 'chance', type: 'roll', face: 1 },
  { by: 'chance', type: 'roll', face: 2 },
  { by: 0, type: 'show', hand: 'rock' },
  { by: 1, type: 'show', hand: 'rock' },
];
const record = (changes = {}) =>
  JSON.stringify({ format: 1, game: 'hands', players: ['Ada', 'Ben'], events, ...changes });

function study(...texts) {
  const files = texts.map((text, index) => ({ name: `${index}.json`, read: async () => Buffer.from(text) }));
  return studyRecords(hands, files, ['paravent', 'lab', 'hands', '--from', "Ada's games"]);
}

test('records are grouped by their options, and compared with the usual ones', async () => {
  const found = await study(record({ options: { edge: 5 } }), record(), record({ options: { edge: 0 } }));
  expect(found.variants).toMatchObject([
    { name: '2 players', games: 2, baseline: null },
    { name: '2 players, edge=5', games: 1, baseline: 0 },
  ]);
  expect(figureOf(found, 'players', 'Ada', 1)).toMatchObject({ value: 1, difference: { value: 1, withinNoise: true } });
  expect(found.command).toBe("paravent lab hands --from 'Ada'\\''s games'");
});

test('a player is one player however the name was typed, and has the seat whose rounds they played', async () => {
  const spells = [
    { seat: 1, name: 'Ben', from: 1 },
    { seat: 1, name: 'Cy', from: 2 },
  ];
  const found = await study(record(), record({ game: 'Hands', players: ['ＡＤＡ ', 'Cy'], spells }));
  const { figures } = found.measures.find(({ id }) => id === 'players');
  expect(figures.map(({ label, games, value }) => [label, games, value])).toEqual([
    ['Ada', 2, 0],
    ['Ben', 2, 1],
  ]);
});

test('a file that is left out is named, with the cause', async () => {
  const { notes } = await study(
    record(),
    '',
    record({ game: 'chess' }),
    record({ events: [] }),
    record({ events: [{}] }),
  );
  expect(notes).toEqual([
    'Left out 1.json: It is empty.',
    'Left out 2.json: It is not a record of Hands.',
    'Left out 3.json: The game is not finished.',
    expect.stringContaining('Left out 4.json: event 1: '),
  ]);
  await expect(study('null')).rejects.toThrow('There is no finished game of Hands here. Left out 0.json');
});

test("players' names stay text in the page and in the spreadsheet", async () => {
  const players = ['</text></svg><img src=x>&amp;', '=1+1,"x"'];
  const { document } = parseHTML('<html></html>');
  const found = await study(record({ players }));
  const [html, csv] = reportFiles(found, { document, appUrl: 'https://example.org/games/' }).map(({ text }) => text());
  const page = parseHTML(html).document;
  expect(page.querySelector('img')).toBeNull();
  expect([...page.querySelectorAll('svg text')].map(({ textContent }) => textContent)).toContain(players[0]);
  expect(html).not.toMatch(/NaN|Infinity|undefined/);
  expect(csv).toContain(`players,"'=1+1,""x""",A,2 players,1,1,`);
});
