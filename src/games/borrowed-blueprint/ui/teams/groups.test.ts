import { expect, test } from 'vitest';
import { groups } from './groups.ts';

const parsed = (text) => text.split('/').map((group) => [...group].map(Number));

test.each([
  ['groups that fit are kept, in their order', '31/02', 4, '31/02'],
  ['somebody new makes a three', '01/23', 5, '014/23'],
  ['two whose partners are away pair up', '0/12/3', 4, '30/12'],
  ['a group that is all away is dropped', '01//23', 4, '01/23'],
  ['uneven groups are evened', '0123/45', 6, '012/453'],
  ['a seat named twice, or not there, is passed over', '019/123', 4, '01/23'],
  ['three can only play together', '0/12', 3, '120'],
  ['with no groups, the usual teams are dealt', '', 4, '02/13'],
])('%s', (_, wanted, players, teams) => {
  const options = groups.write({ rounds: 2 }, parsed(wanted), players);
  expect(groups.read(options, players)).toEqual(parsed(teams));
  expect(options.rounds).toBe(2);
});
