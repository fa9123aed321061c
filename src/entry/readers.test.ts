/** Whatever is pasted, opened or followed gives a result that can be used, or a refusal. */
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../base/random.ts';
import { damaged, expectReadOrRefused, garbled } from '../base/testing/fuzz.ts';
import { readPack } from '../engine/packs.ts';
import { playGame } from '../engine/play-game.ts';
import { replay } from '../engine/record.ts';
import { borderlords } from '../games/borderlords/game.ts';
import { borrowedBlueprint } from '../games/borrowed-blueprint/game.ts';
import { readPaper } from '../lab/paper/paper.ts';
import { kitTextsFor, readKitOptions } from '../print/options.ts';
import { openTable, readInvitation, USUAL_LIMITS } from '../table/index.ts';
import { pack, unpack } from '../web/records/replay-link.ts';
import { routeOf } from '../web/shell/route.ts';
import { readClassList } from '../web/teach/classes/list/read.ts';
import { shownNames } from '../web/teach/classes/shown-names.ts';
import { hasBegun } from '../web/today/daily/calendar.ts';
import { readDare } from '../web/today/daily/dares.ts';
import garden from './fixtures/packs/format-1.json' with { type: 'json' };
import { games } from './games.ts';
import { kits } from './kits.ts';

const open = (opening) =>
  openTable({ games, random: seeded('readers'), limits: USUAL_LIMITS, botPace: 1 }, 'host', opening);
const IN_TABLES = [...'\n\n\t,;|" :.-=*#(1٣ é', '\r\n', '\u0301', '""', '1,000', '1e999', 'Total', 'Name', '__proto__'];
const IN_LINKS = [...'#/?&=% .+"{', '%23', '%E0', '%00', '\ud800', 'https://', '__proto__'];

test('a pack that is read reads as itself, and opens a table', () =>
  expectReadOrRefused(damaged(garden), (input) => {
    const read = readPack(borrowedBlueprint, input);
    expect(readPack(borrowedBlueprint, read)).toEqual(read);
    expect(() => open({ game: read.game, pack: read })).not.toThrow();
  }));

test('a class list gives names that a table takes', () => {
  const lists = [
    'Class 5B\nNom;Prénom;Classe\nDupont;Éloïse;5B\nMartin;Sam;5B\n"Brown, Jr";Sam;5B\nTotal: 3',
    '1. DUPONT Éloïse (new)\n2. Sam Martin <sam@example.org>\n3. Martin, Sam\n山田　太郎',
    'Pupils: Ada, Ben, Ada and Cy',
  ];
  const inputs = fc.tuple(garbled(lists, IN_TABLES), fc.constantFrom(undefined, 'rows', 'cells'));
  return expectReadOrRefused(inputs, ([text, layout]) => {
    const register = shownNames(readClassList(text, layout).pupils).filter(Boolean);
    expect(() => open({ game: garden.game, register })).not.toThrow();
  });
});

test.each(games)('a score sheet of $id gives finite sums', (game) => {
  const sheets = [
    'Playtest 2026\nAda 12, Ben 9\nrounds=2\n2. Ada: -3; Ben: 8*',
    'Game,Ada,Ben,Winner,Rounds,Players\n1,12,9,,3,\n2,7,7,Ben,2,\nTotal,19,16,,',
    'Partie;Joueur;Points;Gagnant\n1;Ada;12,0;\n;Ben;9;\n2;Ada;7;non\n2;Ben;7;oui',
  ];
  return expectReadOrRefused(garbled(sheets, IN_TABLES), (text) => {
    const rows = readPaper(game, text).groups.flatMap(({ tally }) => tally.rows(0));
    expect(rows.flatMap((row) => row.at(-1)).filter((sum) => !Number.isFinite(sum))).toEqual([]);
  });
});

test('a pasted code or link gives a whole id, or a short code', () => {
  const pasted = [
    `See https://example.org/#/table/${'a1'.repeat(12)}?key=${'k2'.repeat(20)}.`,
    '#/join/BCDFG',
    'b c d f g',
  ];
  return expectReadOrRefused(garbled(pasted, IN_LINKS), (text) => {
    const { id, code } = readInvitation(text);
    expect(id ?? code).toMatch(id ? /^[a-z0-9]{24}$/ : /^[\p{L}\d]+$/u);
  });
});

test('a challenge link gives a real day, a small score and a short name', () =>
  expectReadOrRefused(garbled(['#/today/2026-03-02/blueprints?by=Zo%C3%AB&score=41'], IN_LINKS), (link) => {
    const { path, query } = routeOf(link);
    if (hasBegun(path[1] ?? '', Date.UTC(2027, 0))) expect(path[1]).toMatch(/^202[67]-\d\d-\d\d$/);
    const { name, score } = readDare(query) ?? { name: '', score: 0 };
    expect([[...name].length <= USUAL_LIMITS.nameLength, score >= 0 && score < 1000]).toEqual([true, true]);
  }));

test.each(games)('the options of $id in a link from the lab open a table, and set up a kit', (game) => {
  const kit = kits.find(({ id }) => id === game.id);
  return expectReadOrRefused(damaged(game.schemas.options.parse({})), (options) => {
    const { texts } = kitTextsFor(kit, { players: 3, sides: 3, options });
    readKitOptions(kit, texts, ({ key }) => key);
    open({ game: game.id, options });
  });
});

test('a replay’s link gives a record that plays', async () => {
  const link = await pack(playGame(borderlords, { bots: ['random', 'random'], seed: 1 }).record);
  const content = JSON.parse(inflateSync(Buffer.from(link, 'base64url')));
  const repacked = damaged(content).map((changed) => deflateSync(JSON.stringify(changed)).toString('base64url'));
  const links = fc.oneof(repacked, garbled([link], IN_LINKS));
  await expectReadOrRefused(links, async (packed) => replay(games, await unpack(packed)));
});
