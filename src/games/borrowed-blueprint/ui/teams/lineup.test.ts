import { expect, test } from 'vitest';
import { seeded } from '../../../../engine/random.ts';
import { faultInTeams } from '../../teams.ts';
import { mended, moved, possibleTeamCounts, shuffledTeams } from './lineup.ts';

/** Each letter is a person, and a space parts the teams. */
function mend(teams: string, before: string, now: string) {
  const seats = teams.split(' ').map((team) => [...team].map((name) => before.indexOf(name)));
  const result = mended(seats, [...before], [...now]);
  return result?.map((team) => team.map((seat) => now[seat]).join('')).join(' ') ?? null;
}

test.each([
  ['a newcomer joins the smallest team', 'bae dc', 'abcde', 'abcdef', 'bae dcf'],
  ['those who stay keep their teams, though their seats shift', 'abc def', 'abcdef', 'bcdef', 'bc def'],
  ['the largest team gives up its last player', 'abc defg', 'abcdefg', 'bcdefg', 'bcg def'],
  ['too few for two teams are dealt afresh', 'ab cd', 'abcd', 'abc', null],
  ['too many for one team are dealt afresh', 'abcdefghijkl', 'abcdefghijkl', 'abcdefghijklm', null],
])('%s', (_, teams, before, now, expected) => expect(mend(teams, before, now)).toBe(expected));

test.each([
  [2, [1]],
  [4, [1, 2]],
  [13, [3, 4, 5, 6]],
  [40, [7, 8, 9, 10]],
])('%i players can make %j teams, however they are shuffled', (players, counts) => {
  expect(possibleTeamCounts(players)).toEqual(counts);
  for (const count of counts) expect(faultInTeams(shuffledTeams(players, count, seeded(count)), players)).toBeNull();
});

test('a player moves to the end of a team, or to a place in it', () => {
  const teams = [
    [0, 2, 4],
    [1, 3],
  ];
  expect(moved(teams, 2, 1).join(' ')).toBe('0,4 1,3,2');
  expect(moved(teams, 4, 0, 0).join(' ')).toBe('4,0,2 1,3');
});
