import { describe, expect, test, vi } from 'vitest';
import { range } from '../../../base/lists.ts';
import { Refusal } from '../../../base/refusal.ts';
import { CLASSIC } from '../cards/grid.ts';
import { borrowedBlueprint as game } from '../game.ts';
import { referee } from '../language/referee/referee.ts';
import { bell, building, deal, moves, overrule, played, say, slip, started } from '../testing/play.ts';
import { builderOf } from './teams.ts';

vi.mock('../language/referee/referee.ts', { spy: true });

/** Makes a move live, until it is refused. */
function exhaust(start, seat, move) {
  let state = start;
  for (let made = 0; made < 1000; made++) {
    try {
      state = played(state, game.judge(state, seat, move));
    } catch (error) {
      if (error instanceof Refusal) return { state, made, code: error.code };
      throw error;
    }
  }
  throw new Error('It was never refused.');
}

const fidget = (by, count) =>
  range(count).map((index) => ({
    by,
    type: 'move',
    piece: CLASSIC.pieces[index % 6],
    cell: CLASSIC.cells[index % 16],
  }));

describe('in live play', () => {
  const call = { type: 'slip', team: 1, piece: null };

  test('a caller has three calls a round, and leaves the others theirs', () => {
    const { state, made, code } = exhaust(building(6), 4, call);
    expect([made, code]).toEqual([3, 'too-many-calls']);
    expect([4, 0].map((seat) => game.view(state, seat).mine.callsLeft)).toEqual([0, 3]);
    expect(exhaust(state, 0, call).made).toBe(3);
    expect(exhaust(played(state, bell, bell, deal(), bell), 4, call).made).toBe(3);
  });

  test('pointing to a clue is a call too', () => {
    const flag = (clue) => ({ type: 'flag', team: 0, clue });
    const talked = played(building(), ...range(4).map(() => say(0, 'hm')), bell);
    const state = played(talked, ...range(3).map((clue) => game.judge(talked, 1, flag(clue))));
    expect(() => game.judge(state, 1, flag(3))).toThrow(expect.objectContaining({ code: 'too-many-calls' }));
  });

  test.each([
    [4, 247],
    [40, 50],
  ])('each of %i seats can type %i ordinary clues, and all are shown', (players, clues) => {
    const clue = { type: 'say', text: 'F goes two squares right of E, on the bottom edge.' };
    const listener = exhaust(building(players), players / 2, clue);
    const { state, made, code } = exhaust(listener.state, 0, clue);
    expect([made, code]).toEqual([clues, 'too-much-talk']);
    expect(game.view(state, 0).mine.acts).toHaveLength(listener.made + made);
  });

  test('a director who slips without end is charged six times on a piece', () => {
    const { state } = exhaust(building(40), 0, { type: 'say', text: 'C goes in B2' });
    expect(game.view(played(state, bell), 0).checks[0].slips).toHaveLength(6);
  });

  test('a message is not refereed again with each one after it', () => {
    referee.mockClear();
    const { made } = exhaust(building(40), 0, { type: 'say', text: 'blah' });
    expect(referee.mock.calls.length).toBeLessThanOrEqual(2 * made);
  });
});

describe('a view', () => {
  test('of a record far over every allowance stays small, at every stage', () => {
    let state = started(40);
    for (const round of range(6)) {
      const flood = [
        range(2000).map((index) => say(index % 40, '語'.repeat(500))),
        range(900).map((index) => ({ ...slip(index % 10, 'A'), by: index % 40, reason: 'x'.repeat(200) })),
        state.teams.flatMap((team) => fidget(builderOf(team, round), 300)),
      ];
      for (const events of [[deal(), bell, ...flood], [bell], [bell]]) {
        state = played(state, ...events);
        expect(Buffer.byteLength(JSON.stringify(game.view(state, 0)))).toBeLessThan(650_000);
      }
    }
    expect(game.view(state, 0).checks[0].benches[0].isAbridged).toBe(true);
  });

  test('still shows a team the director whom a listener drowned out', () => {
    const state = played(building(6), ...range(2000).map(() => say(4, 'x'.repeat(500))), say(0, 'A top left'));
    expect(game.view(state, 2).mine.acts.at(-1)).toEqual(say(0, 'A top left'));
  });

  test('lists few of a builder’s thousands of moves, in order, and they lead to the grid', () => {
    const state = played(building(), fidget(2, 5000), say(0, 'stop!'), moves(2, 'A:-'));
    const { acts, grid } = game.view(state, 0).mine;
    expect(acts).toHaveLength(107);
    expect(acts.slice(-2)).toEqual([say(0, 'stop!'), ...moves(2, 'A:-')]);
    const placed = acts.filter(({ type }) => type === 'move').map(({ piece, cell }) => [piece, cell]);
    expect({ ...CLASSIC.empty, ...Object.fromEntries(placed) }).toEqual(grid);
  });

  test('shares closed rounds, and the parts of a team that did nothing, with every later view', () => {
    const before = played(building(), moves(2, 'A:A1'), bell, bell, deal(), bell, say(2, 'hi'), slip(0, 'A'));
    const after = played(before, moves(1, 'A:A1'), slip(1, 'B'));
    const [was, is] = [game.view(before, 0), game.view(after, 2)];
    for (const part of ['grid', 'acts', 'ineligible']) expect(is.mine[part]).toBe(was.mine[part]);
    expect(game.view(played(after, bell, bell), 'audience').checks[0]).toBe(was.checks[0]);
  });
});

/** Every slot of every array and object, each counted once however many states share it. */
function slotsIn(root) {
  const parts = new Set([root]);
  let slots = 0;
  for (const part of parts) {
    for (const value of Object.values(part)) {
      slots++;
      if (typeof value === 'object' && value !== null) parts.add(value);
    }
  }
  return slots;
}

test.each([
  ['moves', fidget(2, 3000)],
  ['messages', range(3000).map(() => say(0, 'hm'))],
  ['slips and rulings', [...range(1500).map(() => slip(0, null)), bell, ...range(1500).map(overrule)]],
])('the states of a long round of %s share their lists', (_, events) => {
  const states = [building()];
  for (const event of events) states.push(game.apply(states.at(-1), event));
  expect(slotsIn(states) / states.length).toBeLessThan(150);
});
