import { expect, test } from 'vitest';
import { view } from '../rules/view.ts';
import { build, discard, position } from '../testing/positions.ts';
import { lapses } from './lapses.ts';

const [BARE, RECYCLER] = ['222/000', '222/000 R1R1 R2 R2 / . . .'];

test.each([
  ['discard', [BARE, BARE], discard('G6'), discard('W1')],
  ['prize', [RECYCLER, RECYCLER], build('G6', 1), build('R2', 1)],
  ['card', [BARE, BARE], build('G6', 4), build('G6', 0)],
  ['space', [BARE, BARE], build('W1', 0), build('W1', 1)],
  ['denial', ['222/000 G1 W3 . / . . .', RECYCLER], build('G6', 2), build('R2', 2)],
  ['points', [BARE, BARE], build('W1', 0), build('G6', 0)],
  ['die', [BARE, BARE], build('G6', 0), build('W1', 0)],
])('a mistake of the kind "%s"', (id, sites, played, best) => {
  const seen = view(position({ sites, pool: 'G6 W1 R2', turn: sites[0] === BARE ? 0 : 8 }), 0);
  expect(lapses.find((lapse) => lapse.fits(seen, played, best)).id).toBe(id);
});
