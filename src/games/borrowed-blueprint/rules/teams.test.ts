import { describe, expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { seeded } from '../../../base/random.ts';
import { replay } from '../../../engine/record.ts';
import { borrowedBlueprint as game } from '../game.ts';
import { bell, building, deal, moves, played, started } from '../testing/play.ts';
import { scoreSheet, sharedScore } from '../ui/finale/results.ts';
import { optionsSchema } from './options.ts';
import { dealTeams, directorOf, faultInTeams, moved, possibleTeamCounts, shuffledTeams } from './teams.ts';

/** Each letter is a person, and a space parts the teams. */
function reseated(teams, before, now, sides = null) {
  const seats = (written) => written?.split(' ').map((team) => [...team].map((name) => before.indexOf(name)));
  const from = [...now].map((name) => (before.includes(name) ? before.indexOf(name) : null));
  const options = optionsSchema.parse({ teams: seats(teams) });
  const next = game.reseat(options, { before: before.length, from, sides: seats(sides) }).teams;
  return next?.map((team) => team.map((seat) => now[seat]).join('')).join(' ') ?? null;
}

describe('between games', () => {
  test('typing follows its player, goes with a leaver, and waits in a seat that nobody has had', () => {
    const options = optionsSchema.parse({ typists: [0, 2, 5] });
    expect(game.reseat(options, { before: 3, from: [1, 2] }).typists).toEqual([1, 5]);
  });

  test.each([
    ['a newcomer joins the smallest team', 'bae dc', 'abcde', 'abcdef', 'bae dcf'],
    ['those who stay keep their teams, though their seats shift', 'abc def', 'abcdef', 'bcdef', 'bc def'],
    ['the largest team gives up its last player', 'abc defg', 'abcdefg', 'bcdefg', 'bcg def'],
    ['a pupil left alone joins another team', 'ab cd ef gh', 'abcdefgh', 'bcdefgh', 'ghb cd ef'],
    ['a thirteenth makes a third team', 'abcdef ghijkl', 'abcdefghijkl', 'abcdefghijklm', 'abcd ghijk mfle'],
    ['too few for two teams wait', 'ad cb', 'abcd', 'abc', 'a cb'],
    ['and whoever comes fills the gap', 'a cb', 'abc', 'abce', 'ae cb'],
    ['an empty room keeps its teams', 'ab cd', 'abcd', '', ' '],
    ['one team stays one, down to its last player', 'ba', 'ab', 'a', 'a'],
    ['teams that nobody arranged stay so', null, 'abcd', 'abcde', null],
  ])('%s', (_, teams, before, now, expected) => expect(reseated(teams, before, now)).toBe(expected));

  test('teams chosen ahead of the people are left alone', () => {
    const options = optionsSchema.parse({ teams: dealTeams(6) });
    expect(game.reseat(options, { before: 2, from: [0, 1, null] })).toEqual(options);
  });

  test.each([
    ['dealt teams are kept, and the next member directs first', null, 'ace bdf', 'abdef', 'ea dfb'],
    ['a latecomer stays in their team', 'ab cd', 'ab cdef', 'abcde', 'ba dec'],
    ['dealt teams are dealt again when the usual number changes', null, 'ace bdf', 'abc', null],
    ['arranged teams become one when they must', 'abc def', 'abc def', 'abd', 'bad'],
    ['teams chosen since the game stand', 'abc def', 'ace bdf', 'abcdef', 'abc def'],
  ])('after a game, %s', (_, teams, sides, now, expected) => {
    expect(reseated(teams, 'abcdef', now, sides)).toBe(expected);
  });

  test('one pupil more or fewer always leaves teams that can play', () => {
    for (let before = 5; before < 40; before++) {
      for (const count of possibleTeamCounts(before)) {
        const options = optionsSchema.parse({ teams: shuffledTeams(before, count, seeded(before)) });
        for (const from of [range(before).slice(1), [...range(before), null]]) {
          expect(faultInTeams(game.reseat(options, { before, from }).teams, from.length)).toBeNull();
        }
      }
    }
  });

  test('a rematch of dealt teams rotates who directs first, though somebody has come', () => {
    const previous = { options: optionsSchema.parse({ teams: [[0, 1]] }), events: [] };
    expect(game.settle(optionsSchema.parse({}), { players: 3, hasBots: false, previous }).teams).toEqual([[1, 2, 0]]);
  });

  /** The teams of each of several games in a row, with these numbers of players. */
  function inARow(chosen, ...counts) {
    let previous = null;
    return counts.map((players) => {
      previous = { options: game.settle(optionsSchema.parse(chosen), { players, previous }), events: [] };
      return previous.options.teams;
    });
  }

  test.each([
    [3, [3]],
    [4, [2, 2]],
    [5, [3, 2]],
    [12, [6, 6]],
    [40, Array(10).fill(4)],
  ])('%i players who name no seats are dealt teams of %j', (players, sizes) => {
    expect(inARow({}, players)[0].map(({ length }) => length)).toEqual(sizes);
  });

  test('mixed teams give four people each partner in turn', () => {
    const partners = inARow({ mixTeams: true }, 4, 4, 4).map((teams) => teams.find((team) => team.includes(0)));
    expect(partners.map((team) => Math.max(...team)).sort()).toEqual([1, 2, 3]);
  });

  test('mixed teams can play, and none is as it was, whoever has come or gone', () => {
    for (let players = 5; players < 40; players++) {
      for (const next of [players - 1, players, players + 1]) {
        const [first, second] = inARow({ mixTeams: true }, players, next);
        const members = (team) => team.toSorted().join();
        expect(faultInTeams(second, next)).toBeNull();
        expect(second.map(members).filter((team) => first.map(members).includes(team))).toEqual([]);
      }
    }
  });

  test('mixing keeps teams that the host arranged, and does not make dealt ones so', () => {
    const teams = dealTeams(4);
    expect(inARow({ mixTeams: true, teams }, 4, 4)[1].join(' ')).toBe('2,0 3,1');
    const change = { before: 4, from: [0, 1, 2, 3, null], sides: teams };
    expect(game.reseat(optionsSchema.parse({ mixTeams: true }), change).teams).toBeNull();
  });

  test.each([
    [2, [1]],
    [4, [1, 2]],
    [13, [3, 4, 5, 6]],
    [40, range(21).slice(7)],
  ])('%i players can make %j teams', (players, counts) => expect(possibleTeamCounts(players)).toEqual(counts));

  test('a player moves to the end of a team, or to a place in it', () => {
    expect(moved(dealTeams(5), 2, 1).join(' ')).toBe('0,4 1,3,2');
    expect(moved(dealTeams(5), 4, 0, 0).join(' ')).toBe('4,0,2 1,3');
  });
});

describe('a latecomer', () => {
  const ROUND = [deal(), bell, bell, bell];
  const afterRounds = (rounds, players, options = {}) =>
    played(started(players, options), ...range(rounds).map(() => ROUND));
  const join = (team) => ({ by: 'host', type: 'join', team });

  test.each([
    ['joins the smallest team', afterRounds(1, 5), join(1)],
    ['waits at the first deal', afterRounds(0, 5), null],
    ['waits during a round', played(afterRounds(1, 5), deal()), null],
    ['finds no room in two teams of six', afterRounds(1, 12), null],
    ['finds no room in a class of 40', afterRounds(1, 40), null],
  ])('%s', (_, state, event) => {
    expect(game.join(state)).toEqual(event);
    if (!event) expect(() => game.apply(state, join(0))).toThrow(expect.objectContaining({ name: 'Refusal' }));
  });

  test.each([
    [1, '012031'],
    [2, '012013'],
    [3, '012012'],
    [4, '012012'],
  ])('after %i rounds takes nobody’s turn to direct', (rounds, expected) => {
    const end = played(afterRounds(rounds, 3), join(0), ...range(6 - rounds).map(() => ROUND));
    const directors = game.view(end, 0).checks.map(({ teams }, round) => directorOf(teams[0], round));
    expect(directors.join('')).toBe(expected);
    expect(game.sides(end)[0][0]).toBe(0);
  });

  test('sees what the audience sees until they join', () => {
    expect(game.view(building(4), 4)).toEqual(game.view(building(4), 'audience'));
    expect(game.view(played(afterRounds(1, 4), join(0), deal()), 4).mine).toMatchObject({ team: 0, job: 'listener' });
  });

  const record = {
    format: 1,
    game: game.id,
    players: ['Ann', 'Eve', 'Cy', 'Di', 'Flo'],
    options: optionsSchema.parse({ teams: dealTeams(4) }),
    spells: [
      { seat: 1, name: 'Bo', from: 1 },
      { seat: 1, name: 'Eve', from: 2 },
      { seat: 4, name: 'Flo', from: 2 },
    ],
    events: [
      [deal(), bell, moves(2, 'A:A1 B:C1'), moves(3, 'A:A1'), bell, bell, join(0)],
      [deal(), bell, moves(0, 'A:A1 B:C1 C:B2'), moves(1, 'A:A1 B:C1'), bell],
    ].flat(2),
  };

  test('is in the result, which counts the round that a game is ended at', () => {
    const state = replay([game], record).states.at(-1);
    const result = game.result(played(state, game.windUp(state)));
    expect(result.scores).toEqual([5, 3, 5, 3, 5]);
    expect(sharedScore(record, result)).toBeNull();
    expect(game.windUp(building())).toEqual([]);
  });

  test('has only their own rounds in the score sheet, as has a leaver', () => {
    expect(scoreSheet(record).map((row) => row.join())).toEqual([
      'Player,Team,Round 1,Round 2,Total',
      'Ann,Scissors,2,3,5',
      'Bo,Pencils,1,,1',
      'Eve,Pencils,,2,2',
      'Cy,Scissors,2,3,5',
      'Di,Pencils,1,2,3',
      'Flo,Scissors,,3,3',
    ]);
  });
});
