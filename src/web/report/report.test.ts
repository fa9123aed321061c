import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { inWords, seeded } from '#base';
import { games } from '../../entry/games.ts';
import { PETS } from '../../games/borrowed-blueprint/testing/packs.ts';
import { reporter } from '../../games/borrowed-blueprint/ui/report/reporter.tsx';
import { finish, ok } from '../../server/testing/client.ts';
import { serve } from '../../server/testing/serve.ts';
import { figureInWords } from './figure.ts';
import { nameOf, reportOn } from './report.ts';
import { spreadsheetOf } from './spreadsheet.ts';

const PACK = {
  ...PETS,
  cards: [
    { name: 'Nap time', cells: { A: 'A1', B: 'C3', C: 'C1' } },
    { name: 'Walkies', cells: { A: 'A3', B: 'A1', C: 'C3' } },
  ],
  phrases: ['top left'],
};
const CORNERS = { A1: 'top left', C1: 'top right', A3: 'bottom left', C3: 'bottom right' };
const OPTIONS = { rounds: 2, readSeconds: null, buildSeconds: null };
const chance = (...labels) => seeded('report', ...labels);

async function classOf(server, names, opening) {
  const { id, host } = await server.gather({
    game: PACK.game,
    pack: PACK,
    options: OPTIONS,
    players: 0,
    isStarted: false,
    ...opening,
  });
  const arrive = async (name) => {
    const pupil = server.client().at(id);
    await ok(pupil.act({ type: 'join', name }));
    return pupil;
  };
  const pupils = [];
  for (const name of names) pupils.push(await arrive(name));
  const records = () => ok(host.send('GET', '/records'));
  const report = async () => reportOn(await records(), reporter, 'homework' in opening);
  return { teacher: host, pupils, arrive, records, report };
}

/** A table's rows, as the page words them. */
const onScreen = (report, { rows }) =>
  rows.map(({ pupil, figures }) => [nameOf(report, pupil), ...figures.map(figureInWords)]);

/** A sheet's rows in the same words, from numbers that must be numbers. */
function fromSheet([headings, ...rows]) {
  const isOutOf = (index) => headings[index]?.endsWith(': out of');
  return rows.map((row) =>
    row.flatMap((cell, index) => {
      if (isOutOf(index)) return [];
      if (cell === null) return '–';
      if (typeof cell === 'string') return /^\d+$/.test(cell) && headings[index] !== 'Message' ? `text ${cell}` : cell;
      return isOutOf(index + 1) ? `${cell.toFixed()} of ${row[index + 1].toFixed()}` : cell.toFixed();
    }),
  );
}

async function sheetsOf(report) {
  const sheets = await readExcelFile(Buffer.from(await (await spreadsheetOf(report)).arrayBuffer()));
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

/** Directs the bot truly, and then builds so many of the pieces. */
async function doHomework(pupil, pieces, records) {
  const live = await pupil.live();
  const at = (phase) => live.until((table) => table.phase.endsWith(phase));
  const { card } = (await at('1.read')).view.mine;
  await live.move({ type: 'ready' });
  await at('1.build');
  for (const [piece, cell] of Object.entries(card.cells)) {
    await live.move({ type: 'say', text: `${piece} goes in the ${CORNERS[cell]} corner` });
  }
  await live.move({ type: 'say', text: 'Perfect' });
  await at('1.check');
  await live.move({ type: 'ready' });
  const { match } = await at('2.build');
  const second = (await records()).matches[match - 1].record.events.findLast(({ type }) => type === 'deal').card;
  for (const [piece, cell] of Object.entries(second.cells).slice(0, pieces))
    await live.move({ type: 'move', piece, cell });
  await live.move({ type: 'ready' });
  await at('2.check');
  if (pieces > 1) await live.move({ type: 'ready' });
  if (pieces > 1) await live.until(({ result }) => result);
  return [card.name, second.name];
}

test('three do shuffled cards and one never starts: the report lists all four, by each card as it was played, and matches its export', async () => {
  const server = await serve({ games, chance });
  const homework = { closesAt: Date.now() + 3_600_000 };
  const register = ['Éloïse', 'Ben', '=1+1', 'Di'];
  const { teacher, pupils, records, report } = await classOf(server, register.slice(0, 3), { homework, register });
  const dealt = [];
  for (const [index, pupil] of pupils.entries()) dealt.push(await doHomework(pupil, 3 - index, records));
  expect(new Set(dealt.map(String)).size).toBe(2);
  await ok(teacher.act({ type: 'close-at', closesAt: Date.now() }));
  const edited = { ...PACK, cards: [{ name: 'Nap time', cells: { A: 'B2', B: 'B1', C: 'B3' } }, PACK.cards[1]] };
  await classOf(server, ['Di'], { homework, pack: edited });

  const made = await report();
  expect(onScreen(made, made.summaries[0])).toEqual([
    ['=1+1', '3 of 3', '1 of 3', '0', 'Not finished'],
    ['Ben', '3 of 3', '2 of 3', '0', 'Finished'],
    ['Di', '–', '–', '–', 'Not started'],
    ['Éloïse', '3 of 3', '3 of 3', '0', 'Finished'],
  ]);
  const rounds = onScreen(made, made.details()[0]);
  expect(rounds.map(([, , , card]) => card)).toEqual(dealt.toReversed().flat());
  const napTimes = rounds.filter((row) => row.includes('Nap time')).map((row) => row.at(-2));
  expect(napTimes).toEqual(Array(3).fill('A (cat) in A1, B (dog) in C3, C (żółw) in C1'));

  const sheets = await sheetsOf(made);
  const tables = [...made.summaries, ...made.details()];
  expect(tables).toHaveLength(6);
  for (const table of tables) expect(fromSheet(sheets[inWords(table.title)])).toEqual(onScreen(made, table));
});

test("a lesson's games add up for each pupil, whatever seats they had, and never with a bot's rounds", async () => {
  const server = await serve({ games, chance });
  const { teacher, pupils, arrive, report } = await classOf(server, ['Ada', 'Ben'], {
    readAlong: true,
    register: ['ada', 'Ben', 'Cy', 'Di'],
    options: { ...OPTIONS, talk: 'typed', rounds: 3 },
  });
  async function ringTo(phase) {
    for (let table = await teacher.see(); !table.phase.endsWith(phase); table = await teacher.see()) {
      await teacher.act({ type: 'go-on', phase: table.phase });
    }
  }
  await ok(teacher.start());
  await ringTo('1.build');
  const typed = ['=HYPERLINK("x")', '007', '<b> & “1,5” 😀'];
  for (const text of typed) await ok(pupils[0].move({ type: 'say', text: `${text}\uffff` }));
  await ringTo('2.read');
  await ok(teacher.act({ type: 'set-bot', person: 1, level: 'random' }));
  await ringTo('2.check');
  await ok(teacher.act({ type: 'set-bot', person: 1, level: null }));
  await ringTo('3.read');
  const cy = await arrive('Cy');
  await ok(teacher.act({ type: 'hand-over', person: 2, guest: (await cy.see()).person }));
  await finish(teacher);

  await ok(pupils[0].act({ type: 'leave' }));
  await arrive('Ada');
  await ok(teacher.start());
  await ringTo('1.check');

  const made = await report();
  const turns = onScreen(made, made.details()[0]).map(
    ([name, game, round, , job]) => `${name} ${game}.${round} ${job}`,
  );
  expect(turns.filter((turn) => turn.includes(' 1.'))).toEqual([
    'Ada 1.1 Director',
    'Ada 1.3 Director',
    'Ben 1.1 Builder',
    'Ben 1.2 Director',
    'Cy 1.3 Builder',
  ]);
  expect(turns.filter((turn) => turn.includes(' 2.'))).toHaveLength(2);
  expect(made.pupils.map(({ name, people }) => [name, people.length])).toEqual([
    ['Ada', 2],
    ['Ben', 1],
    ['Cy', 1],
    ['Di', 0],
  ]);
  expect((await sheetsOf(made))['Typed talk'].slice(1, 4).map((row) => row[6])).toEqual(typed);
});

test('somebody who was removed keeps the work that they did', async () => {
  const homework = { closesAt: Date.now() + 3_600_000 };
  const { teacher, pupils, records, report } = await classOf(await serve({ games, chance }), ['Ada'], { homework });
  await doHomework(pupils[0], 3, records);
  await ok(teacher.act({ type: 'remove', person: (await pupils[0].see()).person }));
  const made = await report();
  expect(onScreen(made, made.summaries[0])).toEqual([['Ada', '3 of 3', '3 of 3', '0', 'Removed']]);
});

test('nobody has finished a game that was ended early', async () => {
  const { teacher, report } = await classOf(await serve({ games, chance }), ['Ada', 'Ben'], { readAlong: true });
  await ok(teacher.start());
  await ok(teacher.act({ type: 'end' }));
  const made = await report();
  expect(onScreen(made, made.summaries[0]).map((row) => row.at(-1))).toEqual(Array(2).fill('Game ended early'));
});
