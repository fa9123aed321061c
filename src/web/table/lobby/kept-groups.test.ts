import { expect, test } from 'vitest';
import { parseOptions } from '#engine';
import { room } from '../../../games/borrowed-blueprint/ui/room.tsx';
import { namesIn, seatsOf } from './kept-groups.ts';

const KEPT = ['Ada Ben', 'Cy Di', 'Eve Fay'].map((group) => group.split(' '));

function applied(here) {
  const names = here.split(' ');
  const options = room.groups.write(parseOptions(room.game, {}), seatsOf(KEPT, names), names.length);
  return namesIn(room.groups.read(options, names.length), names).map((team) => team.join(' '));
}

test('groups are found again by name, whatever the order of arrival', () => {
  expect(applied('Fay cy Ben Eve Di Ada')).toEqual(['Ada Ben', 'cy Di', 'Eve Fay']);
});

test('somebody whose partner is away goes with a newcomer, and the other groups stay', () => {
  expect(applied('Gus Fay Cy Ben Eve Ada').sort()).toEqual(['Ada Ben', 'Cy Gus', 'Eve Fay']);
});
