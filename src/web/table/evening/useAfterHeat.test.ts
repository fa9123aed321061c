import { expect, test } from 'vitest';
import { leadsToStandings, offersStandings } from './useAfterHeat.ts';

test.each([
  ['one game among a few friends', { heats: 1 }, 'neither'],
  ['their second game', { heats: 2 }, 'offered'],
  ['a heat of many matches', { heats: 1, matches: 2 }, 'led'],
  ['a game of a playlist', { heats: 1, playlist: [{ game: 'next' }] }, 'led'],
  ['the end of an evening', { heats: 2, playlist: [] }, 'led'],
  ['a second game on one device', { heats: 2, local: { mode: 'solo' } }, 'neither'],
])('the standings after %s', (_, { heats, matches = 1, playlist = null, local }, way) => {
  const table = { status: 'over', matches: Array(matches), evening: { heats: Array(heats), playlist } };
  expect(leadsToStandings({ table, local })).toBe(way === 'led');
  expect(offersStandings({ table, local })).toBe(way !== 'neither');
});
