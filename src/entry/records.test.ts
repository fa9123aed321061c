import { expect, test } from 'vitest';
import { damaged, expectReadOrRefused } from '../base/testing/fuzz.ts';
import { findBot } from '../engine/bot.ts';
import { settleOptions } from '../engine/game.ts';
import { playOut } from '../engine/playout.ts';
import { replay } from '../engine/record.ts';
import { games } from './games.ts';

function recordOf(game) {
  const options = settleOptions(game, game.schemas.options.parse({}), { players: 2, hasBots: false });
  const { events } = playOut(game, { options, bots: [0, 1].map(() => findBot(game, 'random').play), seed: 1 });
  return { format: 1, game: game.id, players: ['North', 'South'], options, events };
}

const records = games.map(recordOf);
const [blueprints] = records;

test.each([
  [
    'blueprints',
    {
      deck: null,
      openScores: false,
      turnSeconds: null,
      rounds: 3,
      poolSize: null,
      buildingSize: 6,
      bag: [8, 8, 8, 8],
      bonus: 6,
      prizeValue: 2,
      skyscraperValue: null,
      integrityValue: null,
      geometerValue: null,
      materialsValue: null,
      glassPoints: [1, 2, 3, 4, 5, 6],
      woodPoints: 2,
      stonePoints: [2, 3, 5, 8],
      recycledPoints: [2, 5, 10, 15, 20, 30],
    },
  ],
  ['borderlords', { favouredValue: 2, rewards: [1], seconds: 60, rounds: 3, meeples: 5, supply: 30 }],
  [
    'borrowed-blueprint',
    { teams: null, readSeconds: 20, buildSeconds: 90, talk: 'spoken', referee: 'standard', deck: 'classic', skip: [] },
  ],
])('an option that a format-1 record of %s leaves out has its default, for ever', (game, defaults) => {
  expect(replay(games, { format: 1, game, players: ['N', 'S'], options: {}, events: [] }).record.options).toMatchObject(
    defaults,
  );
});

test.each([
  ['a newer format', { format: 2, events: 'changed' }, 'format 2, from a newer Paravent'],
  ['an unknown game', { game: 'chess' }, 'no game called "chess"'],
  ['too few players', { players: ['Solo'] }, 'for 2 to 4 players, not 1'],
  ['no events', { events: undefined }, '"events" is missing'],
  ['options under two spellings', { Options: { rounds: 1 } }, '"options" and "Options" both mean "options"'],
  [
    'an unknown type',
    { events: [{ by: 'chance', type: 'Frist', seat: 0 }] },
    /^event 1: "type" can't be "Frist".*'first'/,
  ],
  [
    'a key under two spellings',
    { events: [{ by: 'chance', type: 'first', seat: 0, Seat: 1 }] },
    /^event 1: "seat" and "Seat" both mean "seat"/,
  ],
  ['a misspelt option', { options: { openScore: true } }, /^options: .*"openScore"/],
  [
    'a malformed event',
    { events: [{ by: 'chance', type: 'first', seat: 'North' }] },
    /^event 1: "seat" can't be "North"/,
  ],
  ['an illegal event', { events: [blueprints.events[0], blueprints.events[0]] }, /^event 2: /],
])('a record with %s is refused, by place and cause', (_, change, message) => {
  expect(() => replay(games, { ...blueprints, ...change })).toThrow(message);
});

const FREE_TEXT = ['players', 'name', 'text'];

/** Every key, and every value but free text, spelt another way. */
function rewritten(value, spell) {
  if (typeof value === 'string' || typeof value === 'number') return spell(String(value));
  if (Array.isArray(value)) return value.map((item) => rewritten(item, spell));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [spell(key), FREE_TEXT.includes(key) ? part : rewritten(part, spell)]),
  );
}

const SPELLINGS = {
  capitals: (word) => word.toUpperCase(),
  'stray spaces': (word) => ` ${word}\u00a0`,
  'full-width forms': (word) => word.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
};

test.each(records.flatMap((record) => Object.keys(SPELLINGS).map((spelling) => ({ record, spelling }))))(
  'a $record.game record in $spelling reads as the clean one',
  ({ record, spelling }) => {
    expect(replay(games, rewritten(record, SPELLINGS[spelling])).record).toEqual(record);
  },
);

test('a game may go by its title, while names, clues and notes stay as they were written', () => {
  const { events, options } = records[2];
  const bell = events.findIndex(({ type }) => type === 'bell');
  const said = { by: 0, type: 'say', text: ' Ａ is  NULL ' };
  const written = { players: [' ＷＨＥＡＴ', 'None'], options, events: [...events.slice(0, bell + 1), said] };
  const { record } = replay(games, { format: 1, game: 'Borrowed Blueprint', Game: 'On Friday', ...written });
  expect(record).toEqual({ format: 1, game: 'borrowed-blueprint', ...written });
});

test.each(records)('a $game record with any one part changed is read or refused, and never crashes', (record) =>
  expectReadOrRefused(damaged(record), (changed) => {
    const { game, states } = replay(games, changed);
    expect(game.result(states.at(-1)).scores.every(Number.isFinite)).toBe(true);
    expect(game.view(states.at(-1), 0)).not.toBeNull();
  }),
);
