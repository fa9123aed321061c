import { describe, expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { CLASSIC_DECK } from '../cards/deck.ts';
import { borrowedBlueprint as game } from '../game.ts';
import { bell, building, deal, forfeit, moves, overrule, played, say, slip, started } from '../testing/play.ts';
import { settle } from './line-up.ts';
import { optionsSchema } from './options.ts';
import { dealTeams, faultInTeams, jobOf } from './teams.ts';

const PERFECT = 'A:A1 B:C1 C:B2 D:D3 E:A4 F:C4';
const refusal = (code) => expect.objectContaining({ code });
const markingOf = (state) => game.view(state, 'audience').checks.at(-1).markings[0];

describe('teams', () => {
  test.each([
    [2, '2'],
    [3, '3'],
    [4, '2 2'],
    [5, '3 2'],
    [12, '6 6'],
    [13, '4 3 3 3'],
    [30, '4 4 4 4 4 4 3 3'],
    [40, '4 4 4 4 4 4 4 4 4 4'],
  ])('%i players make teams of %s', (players, sizes) => {
    expect(
      dealTeams(players)
        .map((team) => team.length)
        .join(' '),
    ).toBe(sizes);
  });

  test('the usual teams can play, from 2 players to 40', () => {
    for (let players = 2; players <= 40; players++) expect(faultInTeams(dealTeams(players), players)).toBeNull();
  });

  test.each([
    ['a seat left out', [[0, 1], [2]], 4, /exactly one team/],
    ['a seat twice', [[0, 1, 1]], 3, /exactly one team/],
    ['a team of one', [[0, 1], [2]], 3, /not 1/],
    ['a team of seven', dealTeams(13, 2), 13, /not 7/],
    ['sizes two apart', [range(4), [4, 5]], 6, /2 against 4/],
    ['one team of thirteen', [range(13)], 13, /up to 12/],
    ['twenty-one teams', dealTeams(40, 21), 40, /up to 20/],
  ])('%s is refused', (_, teams, players, cause) => expect(() => started(players, { teams })).toThrow(cause));

  test('jobs rotate in seating order', () => {
    const jobs = (round) => [4, 0, 2].map((seat) => jobOf([4, 0, 2], round, seat)[0]).join('');
    expect(range(4).map(jobs)).toEqual(['dbl', 'ldb', 'bld', 'dbl']);
  });
});

describe('stages', () => {
  test('each waits for its own people, on its own clock', () => {
    const read = played(started(), deal());
    expect(game.next(read)).toMatchObject({ awaits: [0, 1], seconds: 20, quiet: true });
    expect(game.next(played(read, bell))).toMatchObject({ awaits: [2, 3], seconds: 90, quiet: true });
    expect(game.next(played(read, bell, bell))).toMatchObject({ awaits: [0, 1, 2, 3], seconds: null });
    expect(game.next(played(read, bell, bell, bell))).toEqual({ kind: 'chance' });
  });

  test.each([
    ['a bell before the deal', [bell], 'not-now'],
    ['a second deal', [deal(), deal()], 'not-now'],
    ['a clue while reading', [deal(), say(0, 'A top left')], 'not-now'],
    ['a move while reading', [deal(), moves(2, 'A:A1')], 'not-now'],
    ['a move at the check', [deal(), bell, bell, moves(2, 'A:A1')], 'not-now'],
    ['a slip at the check', [deal(), bell, bell, slip(0, 'A')], 'not-now'],
    ['a choice at the check', [deal(), bell, slip(0, null), bell, forfeit(0, 'A')], 'not-now'],
    ['an overrule while building', [deal(), bell, slip(0, 'A'), overrule(0)], 'not-now'],
    ['a move by the director', [deal(), bell, moves(0, 'A:A1')], 'not-your-job'],
    ['a move by a listener', [deal(), bell, moves(4, 'A:A1')], 'not-your-job'],
    ['a choice by the builder', [deal(), bell, slip(0, null), forfeit(2, 'A')], 'not-your-job'],
    ['a choice for the other team’s slip', [deal(), bell, slip(1, null), forfeit(0, 'A')], 'nothing-owed'],
    ['a choice of a lost piece', [deal(), bell, slip(0, 'A'), slip(0, null), forfeit(0, 'A')], 'already-ineligible'],
    ['a slip against no team', [deal(), bell, slip(2, 'A')], 'no-such-team'],
    ['a message from no seat', [deal(), bell, say(5, 'hello')], 'no-such-seat'],
    ['a blackout past the end', [deal(), bell, { ...say(0, 'hi'), hidden: [[0, 3]] }], 'malformed'],
    ['an overrule of no slip', [deal(), bell, bell, overrule(0)], 'no-such-slip'],
    ['a second overrule', [deal(), bell, slip(0, 'A'), bell, overrule(0), overrule(0)], 'repeated'],
  ])('%s is refused', (_, events, code) => expect(() => played(started(5), ...events)).toThrow(refusal(code)));

  test('the third bell fixes the score, and six rounds end the game', () => {
    const checking = played(building(), moves(2, PERFECT), bell);
    expect(game.result(checking).scores).toEqual([0, 0, 0, 0]);
    const over = played(checking, bell, ...range(5).map(() => [deal(), bell, bell, bell]));
    expect(game.result(over)).toMatchObject({ over: true, scores: [6, 0, 6, 0], winners: [0, 2] });
  });

  test('equal totals share the win', () => {
    const over = played(started(), ...range(6).map(() => [deal(), bell, bell, bell]));
    expect(game.result(over).winners).toEqual([0, 1, 2, 3]);
  });
});

describe('marking', () => {
  test.each([
    ['six in place', PERFECT, [], [], 6],
    ['one a square out, and one off the grid', 'A:A1 B:C1 C:B2 D:D3 E:A3', [], [], 4],
    ['a right piece that shares its cell', 'A:A1 B:A1 C:B2', [], [], 1],
    ['five right, with a slip on one of them', 'A:A1 B:C1 C:B2 D:D3 E:A4', [slip(0, 'C')], [], 4],
    ['a slip on a piece that was wrong anyway', 'A:A1 B:B1', [slip(0, 'B')], [], 1],
    ['two slips on one piece', PERFECT, [slip(0, 'C'), slip(0, 'C')], [], 5],
    ['the other team’s slip', PERFECT, [slip(1, 'C')], [], 6],
    ['a settled slip', 'A:A1', [slip(0, null), forfeit(0, 'F')], [], 1],
    ['two slips, one settled', PERFECT, [slip(0, null), slip(0, null), forfeit(0, 'F')], [], 4],
    ['more unsettled slips than points', 'A:A1', [slip(0, null), slip(0, null)], [], 0],
    ['an overruled slip', PERFECT, [slip(1, 'A'), slip(0, 'C')], [overrule(1)], 6],
    ['one of two slips on a piece overruled', PERFECT, [slip(0, 'C'), slip(0, 'C')], [overrule(0)], 5],
    ['an overruled slip that was settled', PERFECT, [slip(0, null), forfeit(0, 'A')], [overrule(0)], 6],
    ['the oldest slip takes the choice', 'A:A1', [slip(0, null), slip(0, null), forfeit(0, 'F')], [overrule(1)], 1],
  ])('%s', (_, grid, calls, rulings, points) => {
    expect(markingOf(played(building(), moves(2, grid), calls, bell, rulings)).points).toBe(points);
  });

  test('each piece is told how it fared', () => {
    const state = played(building(), moves(2, 'A:A1 B:C1 C:C1 D:D3 E:A4'), moves(2, 'E:-'), slip(0, 'D'), bell);
    expect(markingOf(state).marks).toEqual({ A: 'hit', B: 'shared', C: 'miss', D: 'ineligible', E: 'off', F: 'off' });
  });
});

describe('a rematch', () => {
  const first = settle(optionsSchema.parse({}), { players: 5, hasBots: false });
  const previous = { options: first, events: CLASSIC_DECK.slice(0, 6).map((card) => deal(card)) };

  test('rotates who directs first, and deals the other six cards', () => {
    const second = settle(first, { players: 5, hasBots: false, previous });
    expect(second.teams.join(' ')).toBe('2,4,0 3,1');
    let state = game.start(5, second);
    for (let round = 0; round < 6; round++) state = played(state, game.roll(state, { int: () => 0 }), bell, bell, bell);
    expect(state.rounds.map(({ card }) => card)).toEqual(CLASSIC_DECK.slice(6));
  });

  test('keeps new teams as they were chosen', () => {
    const teams = [range(3), [3, 4]];
    expect(settle({ ...first, teams }, { players: 5, hasBots: false, previous }).teams).toEqual(teams);
  });

  test('is typed once a bot joins', () => {
    expect([first.talk, settle(first, { players: 5, hasBots: true, previous }).talk]).toEqual(['spoken', 'typed']);
  });
});

test.each([
  ['the builder, to a listener', 2, 4, true],
  ['the builder, to the director', 2, 0, false],
  ['the builder, to the other team', 2, 5, false],
  ['the director, to a listener', 0, 4, false],
])('lending the controls: %s', (_, from, to, may) => expect(game.mayLend(building(6), from, to)).toBe(may));

describe('views', () => {
  const state = played(building(6), { ...say(0, 'C in B2 now'), hidden: [[5, 7]] }, slip(0, 'C'), moves(2, 'C:B2'));

  test('only the directors see the card or its name', () => {
    const knows = (viewer) => JSON.stringify(game.view(state, viewer)).includes('Window Seat');
    expect([...range(6), 'audience'].filter(knows)).toEqual([0, 1]);
  });

  test('a team sees its grid and slips, and its talk blacked out', () => {
    const { mine } = game.view(state, 4);
    expect(mine).toMatchObject({ job: 'listener', grid: { C: 'B2' }, ineligible: ['C'] });
    expect(mine.acts[0]).toEqual(say(0, 'C in ███ now'));
  });

  test.each([1, 3, 5, 'audience'])('viewer %s sees nothing of it', (viewer) => {
    expect(game.view(state, viewer)).toEqual(game.view(building(6), viewer));
  });

  test('the check shows everyone the card, the grids and the talk as typed', () => {
    const [{ card, benches }] = game.view(played(state, bell), 'audience').checks;
    expect([card.name, benches[0].grid.C, benches[0].acts[0].text]).toEqual(['The Window Seat', 'B2', 'C in B2 now']);
  });
});
