import { describe, expect, test } from 'vitest';
import { inWords } from '../../base/catalogue/index.ts';
import { highest, range } from '../../base/lists.ts';
import { borrowedBlueprint as game } from './game.ts';
import { bell, deal, moves, overrule, played, say, slip, started } from './testing/play.ts';

const ALL = 'A:A1 B:C1 C:B2 D:D3 E:A4 F:C4';
const round = (building = [], checking = []) => [deal(), bell, building, bell, checking, bell].flat(2);
const call = (by, team, piece) => ({ by, type: 'slip', team, piece });

/** These rounds, and then empty ones to the end. With four players, seats 0 and 1 first direct seats 2 and 3. */
function finished(players, ...rounds) {
  return played(started(players), ...range(6).map((index) => rounds[index] ?? round()));
}

/** "seat: figure" for each showing, and the seats that hold the feat. */
function read(id, state) {
  const feat = game.feats.find((each) => each.id === id);
  const showings = feat.read(state);
  return {
    figures: showings.map(({ seats, value }) => `${seats}: ${inWords(feat.figure(value))}`),
    holders: highest(showings, ({ value }) => value).flatMap(({ seats }) => seats),
  };
}

test('a game in which nothing was built has no feats', () => {
  expect(game.feats.map((feat) => feat.read(finished(4)))).toEqual([[], [], []]);
});

describe('the cleanest director', () => {
  const cleanest = (...game) => read('cleanest-director', finished(...game));

  test('has the most points over the rounds that they directed', () => {
    const rounds = [round([moves(2, 'A:A1 B:C1'), moves(3, 'A:A1 B:D4')]), round(moves(0, ALL)), round(moves(2, ALL))];
    expect(cleanest(4, ...rounds)).toEqual({
      figures: ['0: 8 points, and no slip', '1: 1 point, and no slip', '2: 6 points, and no slip'],
      holders: [0],
    });
  });

  test('has no slip in any round, unless it was overruled', () => {
    const first = round([moves(2, ALL), moves(3, 'A:A1')]);
    const slipped = (...rulings) => cleanest(4, first, round(), round([slip(0, 'A')], rulings)).holders;
    expect([slipped(), slipped(overrule(0))]).toEqual([[1], [0]]);
  });

  test('is, of equals, the one whose builder was corrected least', () => {
    expect(cleanest(4, round([moves(2, 'A:D4'), moves(2, ALL), moves(3, ALL)]))).toEqual({
      figures: ['0: 6 points, and no slip', '1: 6 points, and no slip'],
      holders: [1],
    });
  });

  test('and then the one whose card the others found hardest', () => {
    expect(cleanest(12, round([moves(2, ALL), moves(3, ALL)]), round(moves(4, ALL))).holders).toEqual([2]);
  });
});

describe('the sharpest builder', () => {
  test('put the most pieces right with their only move, whatever the director’s slips', () => {
    const building = [moves(2, 'A:D4 B:D1'), moves(2, ALL), moves(3, 'A:A1 B:C1 C:B2 D:D3 E:A4 F:B4'), slip(1, 'A')];
    expect(read('sharpest-builder', finished(4, round(building)))).toEqual({
      figures: ['2: 4 pieces right first time', '3: 5 pieces right first time'],
      holders: [3],
    });
  });

  test('gets nothing for a move that only seems the first, because the list was full', () => {
    const fidgeting = range(100).flatMap(() => moves(2, 'A:D4'));
    const state = finished(4, round([fidgeting, moves(2, 'B:D1'), moves(2, 'B:C1')]));
    expect(read('sharpest-builder', state).figures).toEqual([]);
  });
});

test('the keenest ear caught the most slips that stood, by a call or by pointing', () => {
  const pointing = [0, 1].map((clue) => ({ by: 3, type: 'flag', team: 0, clue }));
  const state = finished(
    4,
    round(
      [call(1, 0, 'A'), call(2, 1, 'A'), call(3, 0, 'B'), slip(1, 'C'), say(0, 'C up'), say(0, 'D down')],
      [overrule(0), pointing, { by: 'host', type: 'charge', team: 0, clue: 1, piece: 'D' }],
    ),
  );
  expect(read('keenest-ear', state)).toEqual({ figures: ['2: 1 slip caught', '3: 2 slips caught'], holders: [3] });
});

test('a latecomer has only the turns that they took, and moves nobody else’s', () => {
  const join = { by: 'host', type: 'join', team: 0 };
  // Seat 0 directs 1, and 1 directs 0. Then 0 directs the latecomer, who directs 1.
  const rounds = [round(moves(1, 'A:A1')), [join, ...round(moves(0, 'A:A1 B:C1'))], round(moves(2, ALL))];
  const state = finished(2, ...rounds, round(moves(1, 'A:A1 B:C1 C:B2')));
  expect(read('cleanest-director', state).figures).toEqual([
    '0: 7 points, and no slip',
    '1: 2 points, and no slip',
    '2: 3 points, and no slip',
  ]);
  expect(read('sharpest-builder', state).figures).toEqual([
    '0: 2 pieces right first time',
    '1: 4 pieces right first time',
    '2: 6 pieces right first time',
  ]);
});
